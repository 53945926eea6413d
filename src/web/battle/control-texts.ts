import type { Text } from '../../language/language.ts';

/** What a pointer or a finger does on the table. */
export const POINTER_CONTROLS: readonly Text[] = [
  {
    en: 'Pick one of your units to see where it can go. Within the inner line it can still attack or shoot.',
    es: 'Elige una de tus unidades para ver adónde llega. Dentro de la línea interior aún puede atacar o disparar.',
  },
  {
    en: 'Drag it, or pick a spot. Drag its ghost to go on from there, and a corner handle to wheel.',
    es: 'Arrástrala, o elige un punto. Arrastra su sombra para seguir desde ahí, y un tirador de esquina para girar.',
  },
  {
    en: 'Pick a marked enemy to see the odds. Drag the ghost along its side to leave room for a friend.',
    es: 'Elige un enemigo marcado para ver las probabilidades. Desliza la sombra por su lado para dejar sitio a un amigo.',
  },
  {
    en: 'Nothing happens until you confirm, with the green tick or the button under the table.',
    es: 'Nada ocurre hasta que confirmas, con la marca verde o con el botón bajo la mesa.',
  },
  {
    en: 'Drag the mat to pan. Pinch, or turn the mouse wheel, to zoom.',
    es: 'Arrastra el tapete para desplazarte. Pellizca, o gira la rueda del ratón, para acercar.',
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
