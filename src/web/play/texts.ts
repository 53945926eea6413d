import type { BotName } from '../../bots/bot.ts';
import type { Text } from '../../language/language.ts';
import type { Ending } from '../../rules/position.ts';

export const DRIVERS: Record<'here' | 'remote' | BotName, Text> = {
  here: { en: 'A person here', es: 'Una persona aquí' },
  remote: { en: 'A person online', es: 'Una persona en línea' },
  random: { en: 'Computer: random', es: 'Ordenador: al azar' },
  sergeant: { en: 'Computer: sergeant (easy)', es: 'Ordenador: sargento (fácil)' },
  captain: { en: 'Computer: captain (fair)', es: 'Ordenador: capitán (medio)' },
  general: { en: 'Computer: general (hard)', es: 'Ordenador: general (difícil)' },
};

export const PLAY = {
  tab: { en: 'Game', es: 'Partida' },
  gameMasterTab: { en: 'Game master', es: 'Director' },
  realDice: { en: 'Roll real dice', es: 'Tirar dados de verdad' },
  realDiceHint: {
    en: 'You type what you roll for your own orders.',
    es: 'Escribes lo que saques en tus propias órdenes.',
  },
  gameMaster: { en: 'Game master’s tools', es: 'Herramientas del director de juego' },
  gameMasterHint: {
    en: 'Move, wound, add or remove any unit.',
    es: 'Mueve, hiere, añade o retira cualquier unidad.',
  },
  export: { en: 'Export the record', es: 'Exportar el registro' },
  replay: { en: 'Replay', es: 'Repetición' },
  rematch: { en: 'Rematch', es: 'Revancha' },
  chronicle: { en: 'Chronicle', es: 'Crónica' },
  showResult: { en: 'Show the result', es: 'Ver el resultado' },
  newBattle: { en: 'New battle', es: 'Nueva batalla' },
  missing: { en: 'No such battle here', es: 'Esa batalla no está aquí' },
  missingWhy: {
    en: 'Battles are saved in the browser where they are played. To move one, export its record there and open it here.',
    es: 'Las batallas se guardan en el navegador donde se juegan. Para traer una, exporta allí su registro y ábrelo aquí.',
  },
  unreadable: { en: 'This battle cannot be opened', es: 'No se puede abrir esta batalla' },
  damaged: {
    en: 'What was saved of it is damaged. It has been left as it is, and you can still export it.',
    es: 'Lo que se guardó de ella está dañado. Se ha dejado tal cual, y aún puedes exportarlo.',
  },
  newer: {
    en: 'A newer version of Hueste saved it, and it has been left as it is. Reload to update.',
    es: 'La guardó una versión más reciente de Hueste, y se ha dejado tal cual. Recarga para actualizar.',
  },
  forked: {
    en: 'Another tab played a different order first, and this table now shows it. Your line of play is saved as a battle of its own.',
    es: 'Otra pestaña dio antes una orden distinta, y es la que ves ahora. Tu versión se ha guardado como una batalla aparte.',
  },
  openFork: { en: 'Open it', es: 'Abrirla' },
  fault: {
    en: 'The computer could not choose an order. The battle is saved: reload, or give its seat to someone else.',
    es: 'El ordenador no ha podido elegir una orden. La batalla está guardada: recarga o da su asiento a otro.',
  },
  openRecord: { en: 'Open a record', es: 'Abrir un registro' },
  cannotOpen: { en: '“{name}” cannot be opened', es: 'No se puede abrir «{name}»' },
} satisfies Record<string, Text>;

export const REAL_DICE = {
  title: { en: 'Roll your dice', es: 'Tira los dados' },
  next: { en: 'd{sides} for {who}: {purpose}', es: 'd{sides} de {who}: {purpose}' },
  hint: {
    en: 'Type the face and press Enter. You may type several, separated by spaces.',
    es: 'Escribe el resultado y pulsa Intro. Puedes escribir varios, separados por espacios.',
  },
  left: {
    en: '{count, plural, one {(1 die)} other {(# dice)}}',
    es: '{count, plural, one {(1 dado)} other {(# dados)}}',
  },
  notAFace: { en: '“{face}” is not a face of a d{sides}.', es: '«{face}» no es una cara de un d{sides}.' },
  tooMany: {
    en: 'That is more dice than this order rolls. Take off: {faces}.',
    es: 'Son más dados de los que tira esta orden. Quita: {faces}.',
  },
  soFar: { en: 'Rolled so far', es: 'Tiradas hasta ahora' },
  enter: { en: 'Enter', es: 'Anotar' },
  back: { en: 'Take back the last', es: 'Borrar la última' },
  rest: { en: 'Roll the rest for me', es: 'Tira tú el resto' },
} satisfies Record<string, Text>;

export const REPLAY = {
  controls: { en: 'Replay controls', es: 'Controles de la repetición' },
  first: { en: 'To the start', es: 'Al principio' },
  previous: { en: 'One order back', es: 'Una orden atrás' },
  next: { en: 'One order on', es: 'Una orden adelante' },
  last: { en: 'To the end', es: 'Al final' },
  play: { en: 'Play', es: 'Reproducir' },
  pause: { en: 'Pause', es: 'Pausa' },
  place: { en: 'Order {step} of {steps}', es: 'Orden {step} de {steps}' },
  slider: { en: 'Place in the battle', es: 'Momento de la batalla' },
  playOn: { en: 'Play on from here', es: 'Jugar desde aquí' },
} satisfies Record<string, Text>;

export const ENDINGS: Record<Ending, Text> = {
  'last-side': {
    en: 'Decided in round {round}.',
    es: 'Decidida en el asalto {round}.',
  },
  strongest: {
    en: 'Every side gave way in round {round}, so strength decided it.',
    es: 'Todos los bandos cedieron en el asalto {round}, y decidió la fuerza.',
  },
  objectives: { en: 'The objectives were won in round {round}.', es: 'Los objetivos se ganaron en el asalto {round}.' },
  held: { en: 'The defender held out to round {round}.', es: 'El defensor resistió hasta el asalto {round}.' },
  'round-limit': {
    en: 'Night fell after round {round}: score, then strength, decided it.',
    es: 'Cayó la noche tras el asalto {round}: decidió la puntuación y, después, la fuerza.',
  },
};

export const END = {
  title: { en: 'The battle is over', es: 'Fin de la batalla' },
  won: { en: 'You have won', es: 'Has ganado' },
  lost: { en: 'You have lost', es: 'Has perdido' },
  victory: { en: 'Victory: {side}', es: 'Victoria: {side}' },
  draw: { en: 'A draw', es: 'Empate' },
  unfinished: { en: 'Still being fought', es: 'Aún en curso' },
  out: {
    en: '{player}: {cause, select, broken {broken} conceded {conceded} general_lost {lost their general} other {no units left}}.',
    es: '{player}: {cause, select, broken {ejército quebrado} conceded {se rinde} general_lost {pierde a su general} other {sin unidades}}.',
  },
  strength: { en: 'Strength by round', es: 'Fuerza por asalto' },
  luck: { en: 'Luck', es: 'Suerte' },
  hits: {
    en: '{succeeded} of {rolled} attacks hit ({expected} expected)',
    es: '{succeeded} de {rolled} impactos (lo normal: {expected})',
  },
  saves: {
    en: '{succeeded} of {rolled} saves passed ({expected} expected)',
    es: '{succeeded} de {rolled} salvaciones (lo normal: {expected})',
  },
  meanRoll: { en: 'Average d20: {mean} (10.5 is fair)', es: 'Media del d20: {mean} (lo normal: 10,5)' },
  noRolls: { en: 'Rolled no attack and no save', es: 'No tiró ningún ataque ni salvación' },
  losses: { en: 'Losses by unit', es: 'Bajas por unidad' },
  unit: { en: 'Unit', es: 'Unidad' },
  started: { en: 'Began', es: 'Inicio' },
  dead: { en: 'Dead', es: 'Bajas' },
  fled: { en: 'Fled', es: 'Huidos' },
  surviving: { en: 'Left', es: 'Quedan' },
  kills: { en: 'Slew', es: 'Abatió' },
  total: { en: 'In all', es: 'Total' },
} satisfies Record<string, Text>;

/** From the worst luck to the best. */
export const FORTUNES: readonly [Text, Text, Text, Text, Text] = [
  { en: 'Cursed dice', es: 'Dados malditos' },
  { en: 'Unlucky', es: 'Mala suerte' },
  { en: 'Fair dice', es: 'Dados normales' },
  { en: 'Lucky', es: 'Buena suerte' },
  { en: 'Blessed dice', es: 'Dados benditos' },
];
