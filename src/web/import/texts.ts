import type { Text } from '../../language/language.ts';

export const IMPORT_PAGE = {
  title: { en: 'Import', es: 'Importar' },
  lead: {
    en: 'Paste stat blocks or character sheets from 5e, 3.5, Pathfinder or the old school, check what was read, and send them into battle. Nothing leaves your browser.',
    es: 'Pega bloques de estadísticas o fichas de personaje de 5e, 3.5, Pathfinder o la vieja escuela, revisa lo leído y mándalos a la batalla. Nada sale de tu navegador.',
  },
  paste: { en: 'Stat blocks', es: 'Bloques de estadísticas' },
  placeholder: {
    en: 'Paste one block or several, in English or Spanish: from a web page, a PDF, Markdown or a spreadsheet.',
    es: 'Pega uno o varios bloques, en español o en inglés: de una página web, un PDF, Markdown o una hoja de cálculo.',
  },
  example: { en: 'Try an example', es: 'Probar con un ejemplo' },
  compendium: { en: 'From the compendium', es: 'Del compendio' },
  clear: { en: 'Clear', es: 'Vaciar' },
  kinds: {
    en: 'Text, spreadsheets, and files from Foundry VTT, 5etools, the 5e API, Fight Club, Improved Initiative and Obsidian; up to {limit} MB.',
    es: 'Texto, hojas de cálculo y archivos de Foundry VTT, 5etools, la API de 5e, Fight Club, Improved Initiative y Obsidian; hasta {limit} MB.',
  },
  dropFile: { en: 'Remove {name}', es: 'Quitar {name}' },
  templates: { en: 'Spreadsheets to start from', es: 'Hojas de cálculo de partida' },
  creaturesTemplate: { en: 'Creatures', es: 'Criaturas' },
  armyTemplate: { en: 'Army list', es: 'Lista de ejército' },
  template: { en: '{name} template, as {kind}', es: 'Plantilla «{name}», en {kind}' },
  nothingYet: {
    en: 'What you paste appears here at once, with its price and with everything that was guessed or left out.',
    es: 'Lo que pegues aparece aquí al momento, con su coste y con todo lo que se haya supuesto u omitido.',
  },
  notRead: { en: 'Not imported', es: 'Sin importar' },
  notReadIn: { en: 'Not imported from {name}', es: 'Sin importar de {name}' },
  found: {
    en: '{count, plural, one {# creature} other {# creatures}}',
    es: '{count, plural, one {# criatura} other {# criaturas}}',
  },
  more: { en: 'Show {count} more', es: 'Mostrar {count} más' },
  points: {
    en: '{points, plural, one {# point} other {# points}}',
    es: '{points, plural, one {# punto} other {# puntos}}',
  },
  melee: { en: 'Melee weapon', es: 'Arma cuerpo a cuerpo' },
  ranged: { en: 'Ranged weapon', es: 'Arma a distancia' },
  noWeapon: { en: 'None', es: 'Ninguna' },
  asCorrected: { en: 'As corrected', es: 'La corregida' },
  correct: { en: 'Correct', es: 'Corregir' },
  correctNamed: { en: 'Correct {name}', es: 'Corregir {name}' },
  done: { en: 'Done', es: 'Hecho' },
  revert: { en: 'Undo my corrections', es: 'Deshacer mis correcciones' },
  corrected: { en: 'corrected', es: 'corregida' },
  remove: { en: 'Leave out {name}', es: 'Descartar {name}' },
  restore: {
    en: 'Bring back {count, plural, one {the one} other {the #}} left out',
    es: 'Recuperar {count, plural, one {la descartada} other {las # descartadas}}',
  },
  add: {
    en: '{count, plural, =0 {Add creatures} one {Add this creature} other {Add these # creatures}}',
    es: '{count, plural, =0 {Añadir criaturas} one {Añadir esta criatura} other {Añadir estas # criaturas}}',
  },
  save: { en: 'Save to my creatures', es: 'Guardar en mis criaturas' },
  saved: {
    en: '{count, plural, =0 {They are already among your creatures.} one {One creature saved.} other {# creatures saved.}}',
    es: '{count, plural, =0 {Ya estaban entre tus criaturas.} one {Una criatura guardada.} other {# criaturas guardadas.}}',
  },
  download: { en: 'Download as {kind}', es: 'Descargar en {kind}' },
  pastedArmy: { en: 'Imported army', es: 'Ejército importado' },
  openArmy: { en: 'Save, and open in the builder', es: 'Guardar y abrir en el constructor' },
  toMend: { en: 'To mend in the builder', es: 'Por arreglar en el constructor' },
  battle: { en: 'Into battle', es: 'A la batalla' },
  south: { en: 'South', es: 'Sur' },
  north: { en: 'North', es: 'Norte' },
  out: { en: 'Out', es: 'Fuera' },
  sideOf: { en: 'Side of {name}', es: 'Bando de {name}' },
  figuresOf: { en: 'Figures of {name}', es: 'Miniaturas de {name}' },
  sides: {
    en: 'South {south, number} points, North {north, number}.',
    es: 'Sur: {south, number} puntos; Norte: {north, number}.',
  },
  needsBoth: {
    en: 'Each side needs some figures. Paste another block for an enemy, or move one across.',
    es: 'Cada bando necesita miniaturas. Pega otro bloque como enemigo o cambia uno de bando.',
  },
  onlyFirst: {
    en: 'These are the first {count}. For a larger battle, save them and list them under Game master.',
    es: 'Estas son las {count} primeras. Para una batalla mayor, guárdalas y haz su lista en Director de juego.',
  },
  who: { en: 'Who plays', es: 'Quién juega' },
  meSouth: { en: 'I command South', es: 'Yo mando el Sur' },
  meNorth: { en: 'I command North', es: 'Yo mando el Norte' },
  both: { en: 'Two players here', es: 'Dos jugadores aquí' },
  watch: { en: 'The computer plays both', es: 'El ordenador lleva los dos' },
  start: { en: 'Start the battle', es: 'Empezar la batalla' },
} satisfies Record<string, Text>;

/** Two blocks in different layouts, to show what a paste looks like. */
export const EXAMPLE_BLOCKS: Text = {
  en: `Fen Reaver
Medium Humanoid
Hit Dice: 2d8+2 (11 hp)
Speed: 30 ft. (6 squares), swim 20 ft.
Armor Class: 15 (+1 Dex, +4 scale), touch 11, flat-footed 14
Attack: Longspear +3 melee (1d8+3/x3) or handaxe +3 melee (1d6+2/x3) or javelin +2 ranged (1d6+2)
Special Qualities: Low-light vision, hold breath

Barrow Hound CR 2
NE Large undead
AC 15, touch 11, flat-footed 13
hp 22 (4d8+4)
DR 2/silver
Speed 50 ft.
Melee bite +6 (1d8+4 plus 1d4 cold), 2 claws +1 (1d4+2)
`,
  es: `Saqueador del marjal
Humanoide Mediano
Dados de golpe: 2d8+2 (11 pg)
Velocidad: 30 pies (6 casillas), nadar 20 pies
Clase de armadura: 15 (+1 Des, +4 escamas), toque 11, desprevenido 14
Ataque: Lanza larga +3 c/c (1d8+3/x3) o hacha de mano +3 c/c (1d6+2/x3) o jabalina +2 a distancia (1d6+2)
Cualidades especiales: Visión en la penumbra, contener la respiración

Sabueso del túmulo VD 2
NM Muerto viviente Grande
CA 15, toque 11, desprevenido 13
pg 22 (4d8+4)
RD 2/plata
Velocidad 15 m
Cuerpo a cuerpo mordisco +6 (1d8+4 más 1d4 de frío), 2 garras +1 (1d4+2)
`,
};
