import type { Text } from '../../language/language.ts';

export const PRINT_PARTS = {
  map: { en: 'Set-up map', es: 'Mapa de despliegue' },
  roster: { en: 'Roster', es: 'Hoja de ejército' },
  cards: { en: 'Unit cards', es: 'Cartas de unidad' },
  summary: { en: 'Rules summary', es: 'Resumen de reglas' },
  trays: { en: 'Standard trays', es: 'Bandejas estándar' },
  'unit-trays': { en: 'Trays for each unit', es: 'Bandejas a medida' },
  counters: { en: 'Counters', es: 'Fichas' },
  templates: { en: 'Power templates', es: 'Plantillas de poderes' },
} satisfies Record<string, Text>;

export const PRINT_HINTS: Record<keyof typeof PRINT_PARTS, Text> = {
  map: {
    en: 'Where the terrain, zones and units go, with measurements.',
    es: 'Dónde van el terreno, las zonas y las unidades, con medidas.',
  },
  roster: {
    en: 'Every unit, with a box to cross off for each figure.',
    es: 'Todas las unidades, con una casilla que tachar por miniatura.',
  },
  cards: {
    en: 'One for each unit and commander, and the rules of their abilities.',
    es: 'Una por unidad y por comandante, y las reglas de sus aptitudes.',
  },
  summary: { en: 'All that you need in play, on one page.', es: 'Todo lo necesario para jugar, en una página.' },
  trays: {
    en: '5×5", for Small, Medium and Large figures.',
    es: 'De 5×5", para miniaturas Pequeñas, Medianas y Grandes.',
  },
  'unit-trays': { en: 'Cut down to the space of each unit.', es: 'Recortadas al espacio de cada unidad.' },
  counters: {
    en: 'One for every figure, to play without miniatures.',
    es: 'Una por miniatura, para jugar sin miniaturas.',
  },
  templates: {
    en: 'The bursts, cones and lines of these armies.',
    es: 'Las explosiones, conos y líneas de estos ejércitos.',
  },
};

export const PRINT = {
  ruler: { en: 'Print at 100%: this is 3"', es: 'Imprime al 100 %: esto mide 3"' },
  credit: {
    en: 'Icons: Lorc, Delapouite and others, game-icons.net, recoloured. creativecommons.org/licenses/by/3.0',
    es: 'Iconos: Lorc, Delapouite y otros, game-icons.net, recoloreados. creativecommons.org/licenses/by/3.0',
  },
  glossary: { en: 'What the cards name', es: 'Lo que nombran las cartas' },
  usualAim: {
    en: 'The scenario says how to win. If it does not, a side is beaten when a round ends with it at {breakSharePercent} of its strength or less.',
    es: 'El escenario dice cómo se gana. Si no lo dice, pierde el bando que acaba un asalto con el {breakSharePercent} de su fuerza o menos.',
  },
  front: { en: 'FRONT', es: 'FRENTE' },
  trayNote: {
    en: '{rank} to a rank, {most} to the tray. Fill it from the front, and centre a short last row.',
    es: '{rank} por fila, {most} por bandeja. Llénala desde el frente y centra la última fila si queda corta.',
  },
  points: { en: '{points} points', es: '{points} puntos' },
  ledBy: { en: '{name} leads {leads}', es: '{name} manda {leads}' },
  commanderOf: { en: 'Commander of {unit}', es: 'Comandante de {unit}' },
  arrives: {
    en: 'Arrives in round {round}, by the {edge} edge',
    es: 'Llega en el asalto {round}, por el borde {edge}',
  },
  statHeads: { en: 'AC|hp|Speed|Level', es: 'CA|pg|Vel.|Nivel' },
  melee: { en: 'Melee', es: 'C/c' },
  special: { en: 'Special', es: 'Especial' },
  ranged: { en: 'Ranged', es: 'A distancia' },
  range: {
    en: 'increment {increment}", up to {most}"{volleys, plural, =0 {} one {, # volley} other {, # volleys}}',
    es: 'incremento {increment}", hasta {most}"{volleys, plural, =0 {} one {, # descarga} other {, # descargas}}',
  },
  move: { en: 'Move', es: 'Mover' },
  moves: {
    en: '{commanded}", or {alone}" out of command; charge {least}–{most}"',
    es: '{commanded}", o {alone}" sin mando; carga {least}–{most}"',
  },
  morale: { en: 'Morale', es: 'Moral' },
  moraleAtStart: {
    en: 'd20 {bonus} at full strength, against DC {dc}',
    es: 'd20 {bonus} con la unidad completa, contra CD {dc}',
  },
  rosterHeads: { en: 'Unit|Casualties|Wounds|Morale', es: 'Unidad|Bajas|Heridas|Moral' },
  rosterNote: {
    en: 'Cross off casualties from the left. From the first shaded box on, every loss forces a morale save.',
    es: 'Tacha las bajas desde la izquierda. A partir de la primera casilla sombreada, cada baja obliga a salvar moral.',
  },
  ofHitPoints: { en: 'of {hp}', es: 'de {hp}' },
  measured: {
    en: 'The table is {width}×{depth}". Positions are (east, north), in inches from the south-west corner. A unit’s is the middle of its front, with its facing clockwise from north.',
    es: 'La mesa mide {width}×{depth}". Las posiciones son (este, norte), en pulgadas desde la esquina suroeste. La de una unidad es el centro de su frente, con su encaramiento en sentido horario desde el norte.',
  },
  between: { en: 'from {from} to {to}', es: 'de {from} a {to}' },
  zone: { en: 'Zone of {player}', es: 'Zona de {player}' },
  section: {
    en: '{at}: {state, select, fallen {in ruins} open {open} other {{hp} hp, hardness {hardness}}}',
    es: '{at}: {state, select, fallen {en ruinas} open {abierta} other {{hp} pg, dureza {hardness}}}',
  },
  marker: { en: 'Marker #{number}', es: 'Marcador #{number}' },
  quarter: { en: 'A quarter: turn it about the dot.', es: 'Un cuarto: gíralo sobre el punto.' },
  templateNote: {
    en: 'The dot is where a cone or a line starts, or the middle of a burst. Cut parts along the dashes, and tape them together in rows.',
    es: 'El punto es el origen de un cono o una línea, o el centro de una explosión. Recorta las partes por la línea discontinua y únelas por filas con cinta.',
  },
  part: { en: 'part {part} of {parts}', es: 'parte {part} de {parts}' },
  templateTooLarge: {
    en: 'The template of {power} is too large to print; use a tape measure.',
    es: 'La plantilla de {power} es demasiado grande para imprimirla; usa una cinta métrica.',
  },
  unprintable: {
    en: 'The font lacks these characters, which are printed as “?”: {characters}',
    es: 'La fuente no tiene estos caracteres, que se imprimen como «?»: {characters}',
  },
  nothing: {
    en: 'None of the chosen parts applies here, so there is nothing to print.',
    es: 'Ninguna de las partes elegidas se aplica aquí, así que no hay nada que imprimir.',
  },

  command: {
    en: 'make a true-size PDF of trays, counters and cards',
    es: 'crea un PDF a tamaño real con bandejas, fichas y cartas',
  },
  out: { en: 'the PDF to write, or -', es: 'el PDF que se escribe, o -' },
  paper: { en: 'Paper', es: 'Papel' },
  letter: { en: 'Letter', es: 'Carta' },
  only: { en: 'print only these, of: {parts}', es: 'imprime solo estas partes, de entre: {parts}' },
  pages: {
    en: '{pages, plural, one {# page} other {# pages}}. Print at 100%, and check the ruler.',
    es: '{pages, plural, one {# página} other {# páginas}}. Imprime al 100 % y comprueba la regla.',
  },

  title: { en: 'Print', es: 'Imprimir' },
  lead: {
    en: 'Everything for a real table, at true size: with scissors and a d20, you can play without a single miniature.',
    es: 'Todo para una mesa de verdad, a tamaño real: con unas tijeras y un d20 puedes jugar sin una sola miniatura.',
  },
  subject: { en: 'Scenario or army', es: 'Escenario o ejército' },
  scenarios: { en: 'Scenarios', es: 'Escenarios' },
  armies: { en: 'Armies', es: 'Ejércitos' },
  openFile: { en: 'Open a file', es: 'Abrir un archivo' },
  parts: { en: 'What to print', es: 'Qué imprimir' },
  make: { en: 'Download the PDF', es: 'Descargar el PDF' },
  making: { en: 'Making the PDF…', es: 'Creando el PDF…' },
  failed: { en: 'The PDF could not be made: {detail}', es: 'No se ha podido crear el PDF: {detail}' },
} satisfies Record<string, Text>;
