import type { Text } from '../language/language.ts';
import type { Ground } from './reader/lexicon.ts';

/** What is wrong with, or assumed about, a game master's list. */
export const MUSTER = {
  empty: {
    en: 'The list names no creatures. Try “300 orcs against 180 militia behind a wall”.',
    es: 'La lista no nombra ninguna criatura. Prueba con «300 orcos contra 180 milicianos tras un muro».',
  },
  oneSide: {
    en: 'The list has only one side. Put “against” between the two, or a heading such as “Defenders:” above each.',
    es: 'La lista solo tiene un bando. Pon «contra» entre los dos, o un encabezado como «Defensores:» sobre cada uno.',
  },
  tooManySides: { en: 'A battle has at most {limit} sides.', es: 'Una batalla admite como mucho {limit} bandos.' },
  badCount: {
    en: '“{quote}”: the number must be a whole one from 1 to {limit, number}.',
    es: '«{quote}»: el número debe ser un entero entre 1 y {limit, number}.',
  },
  badLevel: {
    en: '“{quote}”: the level must be from 1 to {limit}.',
    es: '«{quote}»: el nivel debe estar entre 1 y {limit}.',
  },
  badRound: {
    en: '“{quote}”: the round must be from 1 to {limit}.',
    es: '«{quote}»: el asalto debe estar entre 1 y {limit}.',
  },
  badWounds: {
    en: '“{quote}”: the wounds must be a whole number under its {limit} hit points.',
    es: '«{quote}»: las heridas deben ser un entero menor que sus {limit} puntos de golpe.',
  },
  namesakes: {
    en: '“{quote}” is the name of more than one of your armies. Rename the one that you mean.',
    es: '«{quote}» es el nombre de más de uno de tus ejércitos. Cambia el nombre del que quieras usar.',
  },
  armyAsItIs: {
    en: '“{quote}” is a whole army: it takes no number, level, mount or spell.',
    es: '«{quote}» es un ejército entero: no lleva número, nivel, montura ni conjuro.',
  },
  tooMany: {
    en: 'They do not fit: a battle has at most {limit} units, on a table of at most 144×96 inches.',
    es: 'No caben: una batalla admite como mucho {limit} unidades, en una mesa de 144×96 pulgadas como máximo.',
  },
  wouldFit: {
    en: 'With each figure standing for {scale, number}, they would: {list}',
    es: 'Si cada miniatura representa a {scale, number}, cabrían: {list}',
  },
  nothingFits: { en: 'Take some entries out.', es: 'Quita algunas entradas.' },

  assumedCount: {
    en: '“{quote}”: the list gives no number, so there are {count}.',
    es: '«{quote}»: la lista no dice cuántos, así que son {count}.',
  },
  assumedLevel: {
    en: '“{quote}”: the list gives no level, so it is {level}.',
    es: '«{quote}»: la lista no dice el nivel, así que es {level}.',
  },
  assumedClasses: {
    en: '“{quote}”: the list gives no class, so it takes {classes}.',
    es: '«{quote}»: la lista no dice la clase, así que se toma {classes}.',
  },
  takenAs: {
    en: '“{quote}”: the nearest profile is {creature}.',
    es: '«{quote}»: el perfil más parecido es {creature}.',
  },
  casts: {
    en: '“{quote}” is given magic that its profile lacks: {spells}.',
    es: '«{quote}» recibe magia que su perfil no tiene: {spells}.',
  },
  madeChief: {
    en: '“{quote}” is made from one of its kind, with more hit points, a better attack and a command.',
    es: '«{quote}» se crea a partir de uno de los suyos, con más puntos de golpe, mejor ataque y mando.',
  },
  made: {
    en: '“{quote}” has no published profile, so one is made from the nearest.',
    es: '«{quote}» no tiene perfil publicado, así que se crea a partir del más parecido.',
  },
  levelAsQuality: {
    en: '“{quote}”: only heroes have levels, so these are {quality, select, elite {elite} green {green} other {veterans}}.',
    es: '«{quote}»: solo los héroes tienen nivel, así que son {quality, select, elite {de élite} green {bisoños} other {veteranos}}.',
  },
  alone: {
    en: '“{quote}”: one alone is no unit, so it counts as a commander with a rating of 0.',
    es: '«{quote}»: una sola miniatura no es una unidad, así que cuenta como comandante con valor de mando 0.',
  },
  ownCreature: {
    en: '“{quote}”: your own creature of that name is used, not the built-in one.',
    es: '«{quote}»: se usa tu criatura de ese nombre, no la incluida.',
  },
  otherUnits: {
    en: '“{quote}”: {units, plural, one {# unit} other {# units}} and not {asked, number}, to fit their trays in whole ranks.',
    es: '«{quote}»: {units, plural, one {# unidad} other {# unidades}} y no {asked, number}, para que quepan en sus bandejas en filas completas.',
  },
  cannotLead: {
    en: '“{quote}” cannot be attached to those troops, and stands beside them.',
    es: '«{quote}» no puede adscribirse a esas tropas, y va a su lado.',
  },
  manySides: {
    en: 'The list has {sides} sides, and each fights all the others. To make allies of two, put them under one heading.',
    es: 'La lista tiene {sides} bandos, y cada uno lucha contra todos los demás. Para aliar a dos, ponlos bajo un mismo encabezado.',
  },
  noSiege: {
    en: 'A siege has two sides, so the stronghold is laid out with field walls.',
    es: 'Un asedio tiene dos bandos, así que la fortaleza se representa con muros bajos.',
  },
  unused: { en: 'These words change nothing: {en}.', es: 'Estas palabras no cambian nada: {es}.' },
} satisfies Record<string, Text>;

/** What the sides are called, if the list does not say. */
export const MUSTER_NAMES = {
  attackers: { en: 'Attackers', es: 'Atacantes' },
  defenders: { en: 'Defenders', es: 'Defensores' },
  side: { en: 'Side {number}', es: 'Bando {number}' },
  numbered: { en: '{name} {number}', es: '{name} {number}' },
} satisfies Record<string, Text>;

/** What a battle is called, after its ground. */
export const TITLES: Readonly<Record<Ground, Text>> = {
  castle: { en: 'The siege of the castle', es: 'El asedio del castillo' },
  town: { en: 'The siege of the town', es: 'El asedio de la ciudad' },
  keep: { en: 'The storming of the keep', es: 'El asalto al torreón' },
  stockade: { en: 'The storming of the stockade', es: 'El asalto a la empalizada' },
  bridge: { en: 'The battle for the bridge', es: 'La batalla del puente' },
  walledVillage: { en: 'The storming of the walls', es: 'El asalto a las murallas' },
  village: { en: 'The battle for the village', es: 'La batalla por la aldea' },
  wall: { en: 'The battle at the wall', es: 'La batalla del muro' },
  hill: { en: 'The battle for the hill', es: 'La batalla de la colina' },
  woods: { en: 'The battle in the woods', es: 'La batalla del bosque' },
  river: { en: 'The battle at the ford', es: 'La batalla del vado' },
  rough: { en: 'The battle on broken ground', es: 'La batalla en terreno quebrado' },
  open: { en: '{first} against {second}', es: '{first} contra {second}' },
};

/** How a list was understood. */
export const MUSTER_SUMMARY = {
  table: {
    en: 'A table of {width}×{depth} inches, with figures in the scale of {game}.',
    es: 'Mesa de {width}×{depth} pulgadas, con miniaturas en la escala de {game}.',
  },
  victory: {
    en: 'A side breaks at half strength{kind, select, hold {; lasting {rounds} rounds is also a win for {defender}} take {; the attackers also win by holding the heart of the place for {holdFor} rounds} other {}}.',
    es: 'Un bando se quiebra al perder la mitad de sus fuerzas{kind, select, hold {; quien defiende ({defender}) gana también si resiste {rounds} asaltos} take {; quien ataca gana también si ocupa el corazón de la plaza durante {holdFor} asaltos} other {}}.',
  },
  limit: { en: 'The battle ends after round {rounds}.', es: 'La batalla termina tras el asalto {rounds}.' },
  quality: {
    en: '{quality}',
    es: '{quality, select, green {unidad bisoña} veteran {unidad veterana} other {unidad de élite}}',
  },
  exhausted: { en: 'exhausted', es: 'unidad exhausta' },
  waits: { en: 'in reserve until round {round}', es: 'en reserva hasta el asalto {round}' },
  duty: {
    en: '{kind, select, hold {holding position} advance {advancing in line} attack {attacking {whom}} guard {guarding {whom}} skirmish {skirmishing} other {withdrawing}}',
    es: '{kind, select, hold {manteniendo la posición} advance {avanzando en línea} attack {atacando a {whom}} guard {protegiendo a {whom}} skirmish {hostigando} other {replegándose}}',
  },
  sequel: { en: '{first}, then {next}', es: '{first}, y después {next}' },
  leader: { en: 'leads troops', es: 'dirige tropas' },
  edge: { en: 'from the {edge}', es: 'por el {edge}' },
  side: {
    en: '{figures, plural, one {# figure} other {# figures}} in {units, plural, one {# unit} other {# units}}, {points, number} points',
    es: '{figures, plural, one {# miniatura} other {# miniaturas}} en {units, plural, one {# unidad} other {# unidades}}, {points, number} puntos',
  },
  units: { en: '{units} units', es: '{units} unidades' },
  leading: { en: 'leading {troops}', es: 'al mando de {troops}' },
  wounds: {
    en: '{wounds, plural, one {# wound} other {# wounds}}',
    es: '{wounds, plural, one {# herida} other {# heridas}}',
  },
  arrives: { en: 'arriving on round {round}, from the {edge}', es: 'llegada en el asalto {round}, por el {edge}' },
} satisfies Record<string, Text>;
