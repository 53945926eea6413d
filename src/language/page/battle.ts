import type { Text } from '../language.ts';

/** The battle screen: its status bar, order bar and tools. */
export const BATTLE = {
  table: { en: 'The table', es: 'La mesa' },
  tablePicture: {
    en: 'The table, {width} by {depth}. The Units tab lists all that is on it.',
    es: 'La mesa, de {width} por {depth}. La pestaña Unidades enumera todo lo que hay en ella.',
  },
  tableKeys: {
    en: 'N selects your next unit, the arrows step, T picks a target and Enter confirms. The question mark lists every key.',
    es: 'N elige tu siguiente unidad, las flechas dan pasos, T elige objetivo e Intro confirma. El signo de interrogación muestra todas las teclas.',
  },
  status: { en: 'State of the battle', es: 'Estado de la batalla' },
  deployment: { en: 'Deployment', es: 'Despliegue' },
  arrival: { en: 'Reinforcements', es: 'Refuerzos' },
  round: { en: 'Round {round}/{rounds}', es: 'Asalto {round}/{rounds}' },
  phase: { en: 'Phase {phase}/{phases}', es: 'Fase {phase}/{phases}' },
  over: { en: 'Battle over', es: 'Fin de la batalla' },
  initiative: { en: 'Initiative: {rolls}', es: 'Iniciativa: {rolls}' },
  strength: { en: 'Strength of {side}', es: 'Fuerza de {side}' },
  score: { en: '{score} of {target} points', es: '{score} de {target} puntos' },
  out: { en: 'out', es: 'fuera' },
  activationsLeft: {
    en: '{count, plural, one {# activation} other {# activations}} left',
    es: '{count, plural, one {Queda # activación} other {Quedan # activaciones}}',
  },
  turnOf: { en: '{player} to play.', es: 'Juega {player}.' },
  wins: { en: 'Victory for {side}.', es: 'Victoria para {side}.' },
  draw: { en: 'A draw.', es: 'Empate.' },
  pickUnit: { en: '{player}: your turn. Pick a unit.', es: '{player}: te toca. Elige una unidad.' },
  dragUnit: {
    en: 'Drag the unit to move it{targets, plural, =0 {} other {, or pick a marked enemy}}.',
    es: 'Arrastra la unidad para moverla{targets, plural, =0 {} other {, o elige un enemigo marcado}}.',
  },
  dragToZone: {
    en: '{unit}: drag it to its place in the lit zone.',
    es: '{unit}: arrástrala a su sitio en la zona iluminada.',
  },
  dragToEdge: {
    en: '{unit}: drag it to its place along the lit edge.',
    es: '{unit}: arrástrala a su sitio en el borde iluminado.',
  },
  hasActed: { en: '{unit}: already activated this round.', es: '{unit}: ya se activó en este asalto.' },
  stopped: { en: 'It stops here.', es: 'Se detiene aquí.' },
  measuring: { en: 'Drag on the table to measure.', es: 'Arrastra sobre la mesa para medir.' },
  place: { en: 'Place', es: 'Colocar' },
  cancel: { en: 'Cancel', es: 'Cancelar' },
  nextUnit: { en: 'Next unit', es: 'Siguiente' },
  endTurn: { en: 'End turn', es: 'Terminar turno' },
  endTurnTitle: { en: 'End the turn?', es: '¿Terminar el turno?' },
  endTurnLoses: {
    en: '{count, plural, one {One unit} other {# units}} will not get to act this round, since too few phases are left.',
    es: '{count, plural, one {Una unidad se quedará} other {# unidades se quedarán}} sin actuar en este asalto, porque no quedan bastantes fases.',
  },
  endTurnDrops: {
    en: 'The order that you have drawn up is not confirmed.',
    es: 'La orden que has preparado no está confirmada.',
  },
  deployRest: { en: 'Deploy the rest', es: 'Desplegar el resto' },
  takeUp: { en: 'Take up and start again', es: 'Recoger y empezar de nuevo' },
  delegate: { en: 'Let the computer act', es: 'Que actúe el ordenador' },
  undo: { en: 'Undo', es: 'Deshacer' },
  redo: { en: 'Redo', es: 'Rehacer' },
  undoTitle: { en: 'Take back a roll?', es: '¿Deshacer una tirada?' },
  undoPastDice: {
    en: 'This goes back past dice that were rolled. The log will say so, and the same order will roll the same dice again.',
    es: 'Esto deshace dados ya tirados. Constará en el diario, y la misma orden volverá a sacar los mismos dados.',
  },
  hint: { en: 'Hint', es: 'Consejo' },
  concede: { en: 'Concede', es: 'Rendirse' },
  concedeTitle: { en: 'Concede the battle for {player}?', es: '¿Rendirse en nombre de {player}?' },
  orderBar: { en: 'Give orders', es: 'Dar órdenes' },
  tools: { en: 'Table tools', es: 'Herramientas de la mesa' },
  arcs: { en: 'Arcs', es: 'Arcos' },
  sight: { en: 'Sight', es: 'Visión' },
  range: { en: 'Range', es: 'Alcance' },
  command: { en: 'Command', es: 'Mando' },
  threats: { en: 'Enemy charges', es: 'Cargas enemigas' },
  tape: { en: 'Tape', es: 'Cinta' },
  lensNeedsUnit: { en: 'Select a unit.', es: 'Elige una unidad.' },
  zoomIn: { en: 'Zoom in', es: 'Acercar' },
  zoomOut: { en: 'Zoom out', es: 'Alejar' },
  wholeTable: { en: 'Whole table', es: 'Toda la mesa' },
  turnTable: { en: 'View from the next seat', es: 'Ver desde el siguiente asiento' },
  controls: { en: 'Controls', es: 'Controles' },
  panels: { en: 'Panels', es: 'Paneles' },
  orders: { en: 'Orders', es: 'Órdenes' },
  units: { en: 'Units', es: 'Unidades' },
  log: { en: 'Log', es: 'Diario' },
  enlarge: { en: 'Enlarge the panel', es: 'Ampliar el panel' },
  shrink: { en: 'Shrink the panel', es: 'Reducir el panel' },
  earlier: { en: 'Show earlier', es: 'Mostrar lo anterior' },
  rule: { en: 'Rule: {title}', es: 'Regla: {title}' },
  hits: { en: '{hits} of {attacks} hit', es: '{hits} de {attacks} impactan' },
  hurt: { en: '−{damage} hp', es: '−{damage} pg' },
  mended: { en: '+{amount} hp', es: '+{amount} pg' },
  fallen: { en: '{count, plural, one {# falls} other {# fall}}', es: '{count, plural, one {# baja} other {# bajas}}' },
  commanderSlain: { en: 'Commander slain', es: 'Comandante caído' },
  saveRoll: { en: 'Morale {total}/{dc}: {morale}', es: 'Moral {total}/{dc}: {morale}' },
  roundBanner: { en: 'Round {round}', es: 'Asalto {round}' },
  goesFirst: { en: '{player} goes first', es: 'Empieza {player}' },
  used: { en: '{cost} of {allowance}', es: '{cost} de {allowance}' },
  canCharge: { en: 'can charge', es: 'puede cargar' },
  inSight: { en: 'in sight', es: 'a la vista' },
  inCover: { en: 'in cover', es: 'con cobertura' },
  unseen: { en: 'hidden', es: 'oculta' },
  general: { en: 'general', es: 'general' },
} satisfies Record<string, Text>;

/** What each kind of victory asks. */
export const AIMS = {
  break: {
    en: 'Bring the enemy down to {share} of its strength, by losses or rout, at the end of a round.',
    es: 'Deja al enemigo con el {share} de su fuerza o menos, por bajas o desbandada, al final de un asalto.',
  },
  annihilation: { en: 'Leave the enemy no unit on the table.', es: 'No dejes al enemigo ninguna unidad en la mesa.' },
  objectives: {
    en: 'Each marker scores at the end of a round for the only side within {range} of it. Reach {target} points.',
    es: 'Cada marcador puntúa al final del asalto para el único bando a {range} o menos. Llega a {target} puntos.',
  },
  slay: {
    en: 'A side is out when its general is dead or has fled. The generals: {names}.',
    es: 'Un bando queda fuera si su general muere o huye. Los generales: {names}.',
  },
  hold: {
    en: '{names} must keep more than {share} of its strength until round {rounds} ends.',
    es: '{names} debe conservar más del {share} de su fuerza hasta que acabe el asalto {rounds}.',
  },
} satisfies Record<string, Text>;

/** How to read each thing that can be shown on the table. */
export const LEGENDS = {
  arcs: {
    en: 'Arcs: an enemy strikes the side whose arc it stands in.',
    es: 'Arcos: un enemigo ataca por el lado en cuyo arco se encuentra.',
  },
  sight: { en: 'Sight: the unit cannot see the shaded ground.', es: 'Visión: la unidad no ve el terreno en sombra.' },
  range: {
    en: 'Range: its charge in gold, and each range increment in blue.',
    es: 'Alcance: su carga en dorado, y cada incremento de distancia en azul.',
  },
  command: {
    en: 'Command: all within the solid line, and those in sight within the dotted one.',
    es: 'Mando: todas dentro de la línea continua, y las que vea dentro de la de puntos.',
  },
  threats: {
    en: 'Enemy charges: the red ground is within their reach.',
    es: 'Cargas enemigas: el terreno en rojo está a su alcance.',
  },
} satisfies Record<string, Text>;

export const TERRAIN_EFFECTS = {
  hill: { en: 'higher ground; blocks sight', es: 'terreno elevado; tapa la visión' },
  woods: { en: 'difficult; gives cover; blocks sight', es: 'difícil; da cobertura; tapa la visión' },
  rough: { en: 'difficult', es: 'difícil' },
  wall: { en: 'difficult; gives cover', es: 'difícil; da cobertura' },
  water: { en: 'impassable', es: 'infranqueable' },
  building: { en: 'impassable; blocks sight', es: 'infranqueable; tapa la visión' },
} satisfies Record<string, Text>;
