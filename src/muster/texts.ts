import type { Text } from '../language/language.ts';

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
  thirdSide: {
    en: 'A third side begins here, and a list has two. Join it to one of them; the scenario editor can seat more.',
    es: 'Aquí empieza un tercer bando, y una lista tiene dos. Súmalo a uno de ellos; el editor de escenarios admite más.',
  },
  tooLong: {
    en: 'The list is longer than the limit of {limit, number} characters.',
    es: 'La lista supera el límite de {limit, number} caracteres.',
  },
  unreadable: { en: '“{quote}” cannot be read.', es: 'No se entiende «{quote}».' },
  didYouMean: { en: 'Did you mean “{meant}”?', es: '¿Querías decir «{meant}»?' },
  stopped: {
    en: 'It is clear as far as “{rest}”: leave that out, or make it an entry of its own.',
    es: 'Está claro hasta llegar a «{rest}»: quítalo o ponlo como una entrada aparte.',
  },
  kin: {
    en: 'Known names include {kin}; for any other creature, bring its stat block.',
    es: 'Entre los nombres conocidos están {kin}; para otra criatura, aporta su bloque de estadísticas.',
  },
  unknown: {
    en: 'Write a number and a creature, as in “20 orcs”, or a hero, as in “Mira, a level-7 wizard”. For a creature of your own, bring its stat block.',
    es: 'Escribe un número y una criatura, como «20 orcos», o un héroe, como «Mira, maga de nivel 7». Para una criatura propia, aporta su bloque de estadísticas.',
  },
  ownWeapons: {
    en: 'Each creature comes with its weapons. Name the kind, as in “goblin archers” or “pikemen”.',
    es: 'Cada criatura trae sus armas. Nombra el tipo, como «arqueros trasgos» o «piqueros».',
  },
  sayRound: {
    en: 'Name the troops and then the round, as in “18 knights arriving on round 4 from the west”.',
    es: 'Nombra las tropas y después el asalto, como «18 caballeros que llegan en el asalto 4 por el oeste».',
  },
  badCount: {
    en: '{name}: the number must be a whole one from 1 to {limit, number}.',
    es: '{name}: el número debe ser un entero entre 1 y {limit, number}.',
  },
  badLevel: {
    en: '{name}: the level must be from 1 to {limit}.',
    es: '{name}: el nivel debe estar entre 1 y {limit}.',
  },
  noLevels: {
    en: '{name}: only a class of hero takes a level. Leave the level out, or bring a stat block.',
    es: '{name}: solo las clases de héroe llevan nivel. Quita el nivel o aporta un bloque de estadísticas.',
  },
  badRound: {
    en: '{name}: the round of arrival must be from 1 to {limit}.',
    es: '{name}: el asalto de llegada debe estar entre 1 y {limit}.',
  },
  badWounds: {
    en: '{name}: the wounds must be a whole number under its {limit} hit points.',
    es: '{name}: las heridas deben ser un entero menor que sus {limit} puntos de golpe.',
  },
  badMount: {
    en: '{name}: that cannot be ridden. Try “on horses”.',
    es: '{name}: eso no se puede montar. Prueba «a caballo».',
  },
  armyAsItIs: {
    en: '{name} is a whole army: it takes no number, level, mount or power.',
    es: '{name} es un ejército entero: no lleva número, nivel, montura ni poder.',
  },
  cannotStandAlone: {
    en: '{name}: one alone is no unit. Only a commander, a Large creature or one of level {limit} may start alone; make it 2 or more.',
    es: '{name}: una sola miniatura no es una unidad. Solo empiezan a solas los comandantes, las criaturas Grandes y las de nivel {limit}; pon 2 o más.',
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
    en: '{name}: the list gives no number, so there are {count}.',
    es: '{name}: la lista no dice cuántos, así que son {count}.',
  },
  assumedLevel: {
    en: '{name}: the list gives no level, so it is {level}.',
    es: '{name}: la lista no dice el nivel, así que es {level}.',
  },
  ownCreature: {
    en: '{name}: your own creature of that name is used, not the bestiary’s.',
    es: '{name}: se usa tu criatura de ese nombre, no la del bestiario.',
  },
  standIn: {
    en: '{name}: there is no such class, so it fights as a {other}. Bring a stat block for the real thing.',
    es: '{name}: esa clase no existe aquí, así que lucha como {other}. Aporta su bloque de estadísticas para usar la clase auténtica.',
  },
  otherUnits: {
    en: '{name}: {units, plural, one {# unit} other {# units}} and not {asked, number}, to fit their trays in whole ranks.',
    es: '{name}: {units, plural, one {# unidad} other {# unidades}} y no {asked, number}, para que quepan en sus bandejas en filas completas.',
  },
  cannotLead: {
    en: '{name} cannot be attached to those troops, and stands beside them.',
    es: '{name} no puede adscribirse a esas tropas, y va a su lado.',
  },
} satisfies Record<string, Text>;

/** What a mustered battle and its sides are called, if the list does not say. */
export const MUSTER_NAMES = {
  attackers: { en: 'Attackers', es: 'Atacantes' },
  defenders: { en: 'Defenders', es: 'Defensores' },
  fort: { en: 'The storming of the walls', es: 'El asalto a las murallas' },
  village: { en: 'The battle for the village', es: 'La batalla por la aldea' },
  wall: { en: 'The battle at the wall', es: 'La batalla del muro' },
  hill: { en: 'The battle for the hill', es: 'La batalla de la colina' },
  woods: { en: 'The battle in the woods', es: 'La batalla del bosque' },
  river: { en: 'The battle at the ford', es: 'La batalla del vado' },
  rough: { en: 'The battle on broken ground', es: 'La batalla en terreno quebrado' },
  open: { en: '{first} against {second}', es: '{first} contra {second}' },
} satisfies Record<string, Text>;

/** How a list was understood. */
export const MUSTER_SUMMARY = {
  table: {
    en: 'A table of {width}×{depth} inches. A side breaks at half strength{rounds, plural, =0 {} other {, and the battle lasts # rounds at most}}.',
    es: 'Mesa de {width}×{depth} pulgadas. Un bando se quiebra al perder la mitad de sus fuerzas{rounds, plural, =0 {} other {, y la batalla dura como mucho # asaltos}}.',
  },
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
