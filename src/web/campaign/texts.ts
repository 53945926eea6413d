import type { Text } from '../../language/language.ts';

export const CAMPAIGN = {
  title: { en: 'Campaign battle', es: 'Batalla de campaña' },
  lead: {
    en: 'Say who fights. Hueste forms the units, sets the table and gives the odds; afterwards it writes the chronicle.',
    es: 'Di quién lucha. Hueste forma las unidades, prepara la mesa y calcula las probabilidades; al acabar, escribe la crónica.',
  },
  openRecord: { en: 'Chronicle of a record', es: 'Crónica de un registro' },
  who: { en: '1. Who fights?', es: '1. ¿Quién lucha?' },
  list: { en: 'The two armies', es: 'Los dos ejércitos' },
  listHint: {
    en: 'In your own words, or an entry a line, with “against” between the sides.',
    es: 'Con tus palabras, o una entrada por línea, con «contra» entre los dos bandos.',
  },
  pick: { en: 'Pick a creature', es: 'Elegir criatura' },
  paste: { en: 'Paste stat blocks', es: 'Pegar bloques de estadísticas' },
  savedArmy: { en: 'Add an army', es: 'Añadir un ejército' },
  against: { en: 'against', es: 'contra' },
  examples: { en: 'Or try:', es: 'O prueba:' },
  howTo: { en: 'What a list can say', es: 'Qué puede decir una lista' },
  replaced: { en: 'Your list was replaced.', es: 'Se ha sustituido tu lista.' },
  undo: { en: 'Undo', es: 'Deshacer' },
  useFitting: { en: 'Use those numbers', es: 'Usar esos números' },
  readAs: { en: 'Read as', es: 'Se ha entendido así' },
  field: { en: '2. The field and the odds', es: '2. El campo y las probabilidades' },
  noField: {
    en: 'The table appears here as soon as the list has two sides.',
    es: 'La mesa aparece aquí en cuanto la lista tenga dos bandos.',
  },
  tableLabel: { en: 'Both armies, drawn up on the table', es: 'Los dos ejércitos, desplegados en la mesa' },
  elsewhere: { en: 'Or take it elsewhere:', es: 'O llévala a otra parte:' },
  fight: { en: '3. Fight it', es: '3. ¡A la batalla!' },
  characters: { en: 'Player characters', es: 'Personajes jugadores' },
  charactersHint: {
    en: 'Give one to a person, and the computer runs the rest of its side.',
    es: 'Dale uno a una persona y el ordenador llevará el resto de su bando.',
  },
  characterName: { en: 'Name of {kind}', es: 'Nombre de {kind}' },
  unnamed: { en: 'Name', es: 'Nombre' },
  playedBy: { en: 'Who plays {name}', es: 'Quién lleva a {name}' },
  person: { en: 'A person', es: 'Una persona' },
  computer: { en: 'Computer', es: 'Ordenador' },
  resolve: { en: 'Resolve it now', es: 'Resolverla ya' },
  resolving: { en: 'Fighting…', es: 'Luchando…' },
  notResolved: {
    en: 'The battle could not be resolved. Reload the page and try again: your list is kept.',
    es: 'No se ha podido resolver la batalla. Recarga la página y vuelve a intentarlo: tu lista se conserva.',
  },
  resolveHint: {
    en: 'The computer plays everyone, and you go straight to the chronicle.',
    es: 'El ordenador los lleva a todos, y pasas directamente a la crónica.',
  },
  watch: { en: 'Watch and step in', es: 'Mirar e intervenir' },
  watchHint: {
    en: 'The computer runs the armies. Stop it, overrule it or take over at any time.',
    es: 'El ordenador lleva los ejércitos. Detenlo, enmiéndalo o toma el mando cuando quieras.',
  },
  play: { en: 'Play it all', es: 'Jugarla entera' },
  peopleCommand: { en: 'People command', es: 'Las personas llevan' },
  bothSides: { en: 'Both sides', es: 'Los dos bandos' },
  switchHint: { en: 'You can change speed in mid-battle.', es: 'Puedes cambiar de ritmo en plena batalla.' },
} satisfies Record<string, Text>;

/** Each with its name on a button. */
export const EXAMPLE_LISTS = [
  [
    { en: 'A wall', es: 'Un muro' },
    {
      en: '300 orcs, 12 ogres and their chief against 180 militia behind a wall',
      es: '300 orcos, 12 ogros y su jefe contra 180 milicianos tras un muro',
    },
  ],
  [
    { en: 'A village', es: 'Una aldea' },
    {
      en: '400 orcs, 30 goblins on worgs, 6 ogres, a hill giant and a shaman with fireball attack a walled village held by 120 militia, 40 archers and four level-7 player characters, with cavalry arriving on round 4.',
      es: '400 orcos, 30 trasgos montados en huargos, 6 ogros, un gigante de las colinas y un chamán con bola de fuego atacan una aldea amurallada defendida por 120 milicianos, 40 arqueros y cuatro personajes jugadores de nivel 7, con caballería que llega en el asalto 4.',
    },
  ],
  [
    { en: 'Named heroes', es: 'Héroes con nombre' },
    {
      en: '# The barrow hill\nThe Grey Host:\n90 skeletons\n20 ghouls\na necromancer\nThe Free Company:\nAldric, a level-6 fighter, leading 40 spearmen on a hill\n20 crossbowmen\nMira, a level-5 wizard',
      es: '# La colina del túmulo\nLa Hueste Gris:\n90 esqueletos\n20 necrófagos\nun nigromante\nLa Compañía Libre:\nAldric, guerrero de nivel 6, al frente de 40 lanceros en una colina\n20 ballesteros\nMira, maga de nivel 5',
    },
  ],
] as const satisfies (readonly [Text, Text])[];

/** What a list can say, and how. */
export const LIST_GUIDE = [
  [
    { en: 'Troops', es: 'Tropas' },
    {
      en: '300 orcs · 30 goblins on worgs · 40 archers in loose order',
      es: '300 orcos · 30 trasgos en huargos · 40 arqueros dispersos',
    },
  ],
  [
    { en: 'Leaders', es: 'Jefes' },
    {
      en: '12 ogres and their chief · a shaman with fireball · 18 knights led by a marshal',
      es: '12 ogros y su jefe · un chamán con bola de fuego · 18 caballeros dirigidos por un mariscal',
    },
  ],
  [
    { en: 'Heroes', es: 'Héroes' },
    {
      en: 'four level-7 player characters · Mira, a level-5 wizard with 3 wounds',
      es: 'cuatro personajes de nivel 7 · Mira, maga de nivel 5 con 3 heridas',
    },
  ],
  [
    { en: 'Ground', es: 'Terreno' },
    {
      en: 'behind a wall · on a hill · in the woods · at a ford · in a walled village',
      es: 'tras un muro · en una colina · en un bosque · en un vado · en una aldea amurallada',
    },
  ],
  [
    { en: 'Latecomers', es: 'Refuerzos' },
    { en: '18 knights arriving on round 4 from the east', es: '18 caballeros que llegan en el asalto 4 por el este' },
  ],
  [
    { en: 'Your own', es: 'Lo tuyo' },
    {
      en: 'any creature or army that you have saved, by its name',
      es: 'cualquier criatura o ejército que hayas guardado, por su nombre',
    },
  ],
] as const satisfies (readonly [Text, Text])[];

export const CHRONICLE_PAGE = {
  title: { en: 'Chronicle', es: 'Crónica' },
  lead: { en: 'A chronicle to read aloud.', es: 'Una crónica para leer en voz alta.' },
  missing: { en: 'This browser has no such battle.', es: 'Este navegador no tiene esa batalla.' },
  print: { en: 'Print', es: 'Imprimir' },
  take: { en: 'Take it with you', es: 'Llévatela' },
  markdown: { en: 'Markdown', es: 'Markdown' },
  html: { en: 'Web page', es: 'Página web' },
  csv: { en: 'Losses (CSV)', es: 'Bajas (CSV)' },
  record: { en: 'Record', es: 'Registro' },
  replay: { en: 'Watch the replay', es: 'Ver la repetición' },
  goOn: { en: 'Back to the battle', es: 'Volver a la batalla' },
  survivors: { en: 'The next battle', es: 'La próxima batalla' },
  marchOn: {
    en: '{side}: {figures, plural, =0 {nobody is left} one {# marches on} other {# march on}}',
    es: '{side}: {figures, plural, =0 {no queda nadie} one {sigue #} other {siguen #}}',
  },
  fled: { en: 'Those who fled come back', es: 'Vuelven los que huyeron' },
  healed: { en: 'Wounds have healed', es: 'Las heridas han sanado' },
  next: { en: 'Fight on with the survivors', es: 'Seguir con los supervivientes' },
  downloadArmy: { en: 'Download the army: {side}', es: 'Descargar el ejército: {side}' },
  saved: {
    en: 'The survivors are saved among your armies.',
    es: 'Los supervivientes quedan guardados entre tus ejércitos.',
  },
} satisfies Record<string, Text>;

export const GAME_MASTER = {
  speed: { en: 'Speed', es: 'Ritmo' },
  watch: { en: 'Watch', es: 'Mirar' },
  stepIn: { en: 'Stop and play', es: 'Parar y jugar' },
  resolve: { en: 'Resolve now', es: 'Resolver ya' },
  commands: { en: 'Who commands', es: 'Quién manda' },
  heroes: { en: 'Heroes given to people', es: 'Héroes que llevan personas' },
  over: { en: 'The battle is over.', es: 'La batalla ha terminado.' },
  chronicle: { en: 'Read the chronicle', es: 'Leer la crónica' },
  rulings: { en: 'Overrule', es: 'Decidir' },
  recorded: {
    en: 'A ruling rolls no die. It shows in the log, and can be undone.',
    es: 'Una decisión no tira dados. Aparece en el diario y se puede deshacer.',
  },
  unitTab: { en: 'A unit', es: 'Unidad' },
  addTab: { en: 'Add', es: 'Añadir' },
  terrainTab: { en: 'Terrain', es: 'Terreno' },
  unit: { en: 'Unit', es: 'Unidad' },
  chooseUnit: { en: 'Choose here, or on the table', es: 'Elige aquí o en la mesa' },
  state: {
    en: '{figures, plural, one {# figure} other {# figures}} of {hp} hp; {wounds, plural, one {# wound} other {# wounds}}.',
    es: '{figures, plural, one {# miniatura} other {# miniaturas}} de {hp} pg; {wounds, plural, one {# herida} other {# heridas}}.',
  },
  amount: { en: 'Hit points', es: 'Puntos de golpe' },
  onCommander: { en: 'To the commander: {name}', es: 'Al comandante: {name}' },
  wound: { en: 'Wound', es: 'Herir' },
  heal: { en: 'Heal', es: 'Curar' },
  morale: { en: 'Morale', es: 'Moral' },
  facing: { en: 'Facing (0 = N)', es: 'Frente (0 = N)' },
  turn: { en: 'Turn it', es: 'Girarla' },
  move: { en: 'Move it…', es: 'Moverla…' },
  movePrompt: { en: 'Tap where it is to stand.', es: 'Toca donde debe quedar.' },
  remove: { en: 'Remove it', es: 'Retirarla' },
  side: { en: 'For', es: 'Para' },
  creature: { en: 'Creature', es: 'Criatura' },
  changeCreature: { en: 'Change the creature', es: 'Cambiar la criatura' },
  count: { en: 'Figures', es: 'Miniaturas' },
  name: { en: 'Name (optional)', es: 'Nombre (opcional)' },
  place: { en: 'Place it…', es: 'Colocarla…' },
  kind: { en: 'Kind', es: 'Tipo' },
  width: { en: 'East to west (inches)', es: 'De este a oeste (pulgadas)' },
  depth: { en: 'North to south (inches)', es: 'De norte a sur (pulgadas)' },
  lay: { en: 'Lay it down…', es: 'Ponerlo…' },
  layPrompt: { en: 'Tap where its middle goes.', es: 'Toca donde va su centro.' },
  clear: { en: 'Take a piece away…', es: 'Quitar un elemento…' },
  clearPrompt: { en: 'Tap the piece to take away.', es: 'Toca el elemento que quieres quitar.' },
  noPiece: { en: 'There is no terrain there.', es: 'Ahí no hay ningún elemento de terreno.' },
  tooManyPieces: {
    en: 'A table has at most {limit} pieces of terrain.',
    es: 'Una mesa admite como mucho {limit} elementos de terreno.',
  },
  tooManyUnits: { en: 'A battle has at most {limit} units.', es: 'Una batalla admite como mucho {limit} unidades.' },
  byNumbers: { en: 'Give places as numbers, not by tapping', es: 'Dar los lugares con números, sin tocar la mesa' },
  x: { en: 'Inches from the west', es: 'Pulgadas desde el oeste' },
  y: { en: 'Inches from the south', es: 'Pulgadas desde el sur' },
} satisfies Record<string, Text>;
