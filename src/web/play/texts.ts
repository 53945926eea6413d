import type { Text } from '../../language/language.ts';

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
  chronicleAndCampaign: { en: 'Chronicle and campaign', es: 'Crónica y campaña' },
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
  tapHint: { en: 'Tap the face of each die in turn.', es: 'Toca el resultado de cada dado, uno tras otro.' },
  faces: { en: 'Faces', es: 'Caras' },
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
