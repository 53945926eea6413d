import type { Text } from '../../language/language.ts';

/** What a pointer or a finger does on the table. */
export const POINTER_CONTROLS: readonly Text[] = [
  {
    en: 'Drag a unit and let go to move it. Drop it on an enemy to charge, attack or shoot.',
    es: 'Arrastra una unidad y suéltala para moverla. Suéltala sobre un enemigo para cargar, atacar o disparar.',
  },
  {
    en: 'Or pick it, and draw its order up: pick a spot, turn it by a corner handle, pick a marked enemy. Within the inner line it can still attack or shoot.',
    es: 'O elígela y prepara su orden: elige un punto, gírala por un tirador de esquina, elige un enemigo marcado. Dentro de la línea interior aún puede atacar o disparar.',
  },
  {
    en: 'What you draw up, and whatever rolls dice, waits for the green tick or the green button.',
    es: 'Lo que preparas, y todo lo que tira dados, espera a la marca verde o al botón verde.',
  },
  {
    en: 'Draw a box, or hold Shift, to select several units, and drag them as a line. With a finger, press Select several first.',
    es: 'Traza un recuadro, o mantén Mayús, para elegir varias unidades, y arrástralas en línea. Con el dedo, pulsa antes Elegir varias.',
  },
  {
    en: 'A right click gives a standing order: go there, attack that enemy or guard that friend. With Shift it adds a point to the way.',
    es: 'El clic derecho da una orden permanente: ir allí, atacar a ese enemigo o proteger a ese amigo. Con Mayús añade un punto al camino.',
  },
  {
    en: 'To pan, drag the mat with a finger or the right button. Pinch, or turn the mouse wheel, to zoom.',
    es: 'Para desplazarte, arrastra el tapete con el dedo o con el botón derecho. Pellizca, o gira la rueda del ratón, para acercar.',
  },
];

/** The keys, as they are printed, and what they do. */
export const KEY_CONTROLS: readonly (readonly [Text | string, Text])[] = [
  ['N', { en: 'Next unit to act (Shift: previous)', es: 'Siguiente unidad por activar (Mayús: anterior)' }],
  ['↑ ↓ ← →', { en: 'Step 1″, or move an aim (Shift: ¼″)', es: 'Dar un paso de 1″, o mover la mira (Mayús: ¼″)' }],
  ['Q E', { en: 'Wheel or turn 15° (Shift: 1°)', es: 'Girar 15° (Mayús: 1°)' }],
  ['F', { en: 'About-face; when deploying, formed or unformed', es: 'Media vuelta; al desplegar, formada o dispersa' }],
  ['G', { en: 'Go toward the target, or the nearest enemy', es: 'Ir hacia el objetivo, o el enemigo más cercano' }],
  ['T', { en: 'Next target (Shift: previous)', es: 'Siguiente objetivo (Mayús: anterior)' }],
  ['A', { en: 'Charge, attack or shoot, by turns', es: 'Alternar entre cargar, atacar y disparar' }],
  [', .', { en: 'Slide along the target’s side', es: 'Deslizar por el lado del objetivo' }],
  ['R', { en: 'Regroup', es: 'Reorganizarse' }],
  ['P', { en: 'Next power', es: 'Siguiente poder' }],
  [
    { en: 'Enter', es: 'Intro' },
    { en: 'Confirm the order', es: 'Confirmar la orden' },
  ],
  [
    { en: 'Backspace', es: 'Retroceso' },
    { en: 'Remove the last step', es: 'Quitar el último paso' },
  ],
  ['Esc', { en: 'Cancel', es: 'Cancelar' }],
  ['Ctrl+A', { en: 'Select all your units', es: 'Elegir todas tus unidades' }],
  [
    'C',
    {
      en: 'Carry out the standing orders, or finish deploying',
      es: 'Cumplir las órdenes permanentes, o acabar el despliegue',
    },
  ],
  ['X', { en: 'End the turn', es: 'Terminar el turno' }],
  ['H', { en: 'Hint', es: 'Consejo' }],
  ['Ctrl+Z Ctrl+Y', { en: 'Undo, redo', es: 'Deshacer, rehacer' }],
  [
    '1 2 3 4 5',
    { en: 'Arcs, sight, range, command, enemy charges', es: 'Arcos, visión, alcance, mando, cargas enemigas' },
  ],
  ['M', { en: 'Tape measure', es: 'Cinta métrica' }],
  ['+ − 0', { en: 'Zoom in, out, and to the whole table', es: 'Acercar, alejar y ver toda la mesa' }],
  ['?', { en: 'This list', es: 'Esta lista' }],
];
