import type { Text } from '../../language/language.ts';

export const MUSTER_PAGE = {
  title: { en: 'Battles and campaigns', es: 'Batallas y campañas' },
  lead: {
    en: 'Say who fights. Hueste forms the units, sets the table and gives the odds; afterwards it writes the chronicle.',
    es: 'Di quién lucha. Hueste forma las unidades, prepara la mesa y calcula las probabilidades; al acabar, escribe la crónica.',
  },
  openRecord: { en: 'Chronicle of a record', es: 'Crónica de un registro' },
  who: { en: '1. Who fights?', es: '1. ¿Quién lucha?' },
  list: { en: 'The armies', es: 'Los ejércitos' },
  listHint: {
    en: 'In your own words, or an entry a line, with “against” between the sides.',
    es: 'Con tus palabras, o una entrada por línea, con «contra» entre los bandos.',
  },
  newcomersHint: {
    en: 'Leave it empty if nobody is new.',
    es: 'Déjalo vacío si no hay nadie nuevo.',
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
  noReading: {
    en: 'As you type, each entry appears here as it was read.',
    es: 'Mientras escribes, cada entrada aparece aquí tal como se ha entendido.',
  },
  numberOf: { en: 'Number of “{quote}”', es: 'Número de «{quote}»' },
  creatureOf: { en: 'Change the creature of “{quote}”', es: 'Cambiar la criatura de «{quote}»' },
  sideOf: { en: 'Side of “{quote}”', es: 'Bando de «{quote}»' },
  arrivalOf: { en: 'Arrival of “{quote}”', es: 'Llegada de «{quote}»' },
  chooseCreature: { en: 'Choose the creature…', es: 'Elige la criatura…' },
  chooseSide: { en: 'Which side?', es: '¿Qué bando?' },
  newSide: { en: 'A new side', es: 'Un bando nuevo' },
  atStart: { en: 'At the start', es: 'Al empezar' },
  onRound: { en: 'Round {round}', es: 'Asalto {round}' },
  confirmNumber: { en: 'Count {count, number}', es: 'Contar {count, number}' },
  leaveOut: { en: 'Leave out “{quote}”', es: 'Dejar fuera «{quote}»' },
  leftOut: { en: '“{quote}” is left out.', es: '«{quote}» queda fuera.' },
  bringBack: { en: 'Bring it back', es: 'Recuperar' },
  questions: {
    en: '{count, plural, one {# question} other {# questions}}',
    es: '{count, plural, one {# pregunta} other {# preguntas}}',
  },
  withoutAsked: {
    en: 'This battle leaves out {count, plural, one {the entry that is still a question} other {the # entries that are still questions}}.',
    es: 'Esta batalla deja fuera {count, plural, one {la entrada que sigue siendo una pregunta} other {las # entradas que siguen siendo preguntas}}.',
  },
  standing: {
    en: '{units, plural, one {# unit is} other {# units are}} here already.',
    es: '{units, plural, one {Ya hay # unidad} other {Ya hay # unidades}}.',
  },
  pronounsOf: { en: 'Pronouns of {name}', es: 'Pronombres de {name}' },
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
  bothSides: { en: 'Every side', es: 'Todos los bandos' },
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
      en: 'a few hundred orcs · 30 goblins on worgs · 60 veteran militia (20 archers) · 3 units of 10 pikemen',
      es: 'varios cientos de orcos · 30 trasgos en huargos · 60 milicianos veteranos (20 arqueros) · 3 unidades de 10 piqueros',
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
      en: 'behind a wall · on a hill · in the woods · at a ford · in a walled village · in a castle · at night · in the rain',
      es: 'tras un muro · en una colina · en un bosque · en un vado · en una aldea amurallada · en un castillo · de noche · con lluvia',
    },
  ],
  [
    { en: 'Latecomers', es: 'Refuerzos' },
    { en: '18 knights arriving on round 4 from the east', es: '18 caballeros que llegan en el asalto 4 por el este' },
  ],
  [
    { en: 'Orders', es: 'Órdenes' },
    {
      en: 'the knights wait in reserve until round 3, then attack the ogres · the archers skirmish · everyone else holds · they must hold for 10 rounds',
      es: 'los caballeros esperan en reserva hasta el asalto 3 y luego atacan a los ogros · los arqueros hostigan · los demás mantienen la posición · deben aguantar 10 asaltos',
    },
  ],
  [
    { en: 'Your own', es: 'Lo tuyo' },
    {
      en: 'any creature or army that you have saved, by its name',
      es: 'cualquier criatura o ejército que hayas guardado, por su nombre',
    },
  ],
] as const satisfies (readonly [Text, Text])[];
