import type { Text } from '../../language/language.ts';

/** What the reader asks, and what it guesses. `quote` is the entry's own words. */
export const READING = {
  tooLong: {
    en: 'The list is longer than the limit of {limit, number} characters.',
    es: 'La lista supera el límite de {limit, number} caracteres.',
  },
  tooManyEntries: {
    en: 'The list has more than the limit of {limit} entries.',
    es: 'La lista supera el límite de {limit} entradas.',
  },
  strayCorrection: {
    en: '{quote} follows no entry. Put it after one, or take it out.',
    es: '{quote} no sigue a ninguna entrada. Ponlo detrás de una o quítalo.',
  },

  whatIs: { en: 'Which creature is “{quote}”?', es: '¿Qué criatura es «{quote}»?' },
  ofWhat: { en: '“{quote}”: how many of what?', es: '«{quote}»: ¿cuántos de qué?' },
  howMany: { en: 'Is “{quote}” an entry, and of how many?', es: '¿«{quote}» es una entrada? ¿De cuántos?' },
  whichSide: { en: 'Which side is “{quote}” on?', es: '¿En qué bando va «{quote}»?' },
  whoArrives: { en: '“{quote}”: who arrives then?', es: '«{quote}»: ¿quién llega entonces?' },
  unclear: {
    en: '“{quote}” may change the battle, and cannot be read.',
    es: '«{quote}» podría cambiar la batalla, y no se entiende.',
  },
  doubtful: { en: 'Does “{quote}” take part, and how many?', es: '¿Participa «{quote}»? ¿Cuántos?' },
  turncoat: {
    en: '“{quote}”: troops cannot change sides in a battle. List them once, on the side that they fight for.',
    es: '«{quote}»: las tropas no cambian de bando en plena batalla. Ponlas una sola vez, en el bando por el que luchan.',
  },
  recurring: {
    en: '“{quote}”: troops arrive once. Give each wave an entry and a round, or give these a number.',
    es: '«{quote}»: las tropas llegan una sola vez. Da a cada oleada su entrada y su asalto, o pon un número a estas.',
  },
  partOrMore: {
    en: 'Is “{quote}” part of the entry before it, or more troops? It counts only if you give it a number.',
    es: '¿«{quote}» es parte de la entrada anterior, o son más tropas? Solo cuenta si le das un número.',
  },
  partTooLarge: {
    en: '“{quote}” does not fit within the entry that it is part of. How many more are they?',
    es: '«{quote}» no cabe en la entrada de la que forma parte. ¿Cuántos más son?',
  },
  badCorrection: {
    en: '“{quote}”: the correction {correction} cannot be read.',
    es: '«{quote}»: no se entiende la corrección {correction}.',
  },

  respelt: { en: '“{typed}” is read as “{meant}”.', es: '«{typed}» se lee como «{meant}».' },
  rough: { en: '“{quote}” is taken as {count, number}.', es: '«{quote}» se toma como {count, number}.' },
  each: {
    en: '“{quote}” each makes {count, number} in all.',
    es: '«{quote}» cada uno hacen {count, number} en total.',
  },
  sharedEvenly: {
    en: '“{quote}”: an even share is {count, number}.',
    es: '«{quote}»: a partes iguales, son {count, number}.',
  },
  remainder: {
    en: '“{quote}” includes the parts named, which leaves {count, number}.',
    es: '«{quote}» incluye las partes indicadas, así que quedan {count, number}.',
  },
  moreOfTheSame: {
    en: '“{quote}” names no troops, so they are more of their side’s most numerous.',
    es: '«{quote}» no nombra tropas, así que son más de las más numerosas de su bando.',
  },
  multiclass: {
    en: '“{quote}”: the levels are added up, in the main class.',
    es: '«{quote}»: los niveles se suman en la clase principal.',
  },
  sharedLevel: {
    en: '“{quote}” is taken to be level {level}, like the last of its party.',
    es: '«{quote}»: se supone de nivel {level}, como el último de su grupo.',
  },
  unknownMount: {
    en: '“{quote}”: that mount is unknown, so they ride their usual one.',
    es: '«{quote}»: no se conoce esa montura, así que usan la habitual.',
  },
  assumedSide: {
    en: '“{quote}”: the list does not say which side, so it goes with {side}.',
    es: '«{quote}»: la lista no dice el bando, así que va con {side}.',
  },
  unread: {
    en: '“{quote}”: “{words}” is not understood, so it is taken to fight for {side}.',
    es: '«{quote}»: no se entiende «{words}», así que se supone que lucha con {side}.',
  },
  onlyOwner: {
    en: '“{words}” names a side, and is no figure in it. To have it fight, list it with the troops.',
    es: '«{words}» da nombre a un bando, y no es una figura. Para que luche, ponlo con las tropas.',
  },
  stillThere: {
    en: '“{quote}” is told of another day, and is taken to be still there.',
    es: '«{quote}» se cuenta de otro día, y se supone que sigue ahí.',
  },
  someOf: {
    en: '“{quote}” is taken as part of the entry before it.',
    es: '«{quote}» se toma como parte de la entrada anterior.',
  },
  ofSubject: {
    en: '“{quote}” names no troops, so they are those that its sentence is about.',
    es: '«{quote}» no nombra tropas, así que son aquellas de las que habla su frase.',
  },
  likeLast: {
    en: '“{quote}” names no troops, so they are more of those named last.',
    es: '«{quote}» no nombra tropas, así que son más de las últimas nombradas.',
  },
  ownerFights: {
    en: '“{quote}” is taken to fight beside its troops.',
    es: '«{quote}»: se supone que lucha junto a sus tropas.',
  },
  takenAsArrival: {
    en: '“{quote}”: “{words}” is no order that Hueste knows, so they are taken to arrive on round {round}.',
    es: '«{quote}»: «{words}» no es una orden que Hueste conozca, así que se supone que llegan en el asalto {round}.',
  },
  assumedRound: {
    en: '“{quote}”: the list gives no round of arrival, so it is {round}.',
    es: '«{quote}»: la lista no dice en qué asalto llegan, así que es el {round}.',
  },
} satisfies Record<string, Text>;
