import type { Text } from '../../language/language.ts';
import type { Phrase } from './phrase.ts';

/** Ways of naming troops and sides. */
export const NAMING = {
  company: { en: ['{n} [n:company|companies] of {kind}'], es: ['{n} [n:compañía|compañías] de {kind}'] },
  band: { en: ['{n} [n:band|bands] of {kind}'], es: ['{n} [n:partida|partidas] de {kind}'] },
  of: { en: ['{a} of {b}'], es: ['{a} de {b}'] },
  theirs: { en: ['{b}[b:’s|’] {kind}'], es: ['{a} de {b}'] },
  compassed: { en: ['the {edge}ern {kind}'], es: ['{a} del {edge}'] },
  army: { en: ['the army of {name}'], es: ['el ejército de {name}'] },
  armyFrom: { en: ['the {edge}ern army'], es: ['el ejército del {edge}'] },
  from: { en: ['the {edge}'], es: ['el {edge}'] },
  dead: { en: ['{k} dead'], es: ['{k} [k:baja|bajas]'] },
  another: { en: ['another {kind}'], es: ['[a:otro|otra|otro|otra] {kind}'] },
  others: { en: ['{k} [k:other|others]'], es: ['{k} más'] },
} satisfies Record<string, Phrase>;

export const COMPASS = {
  south: { en: 'south', es: 'sur' },
  east: { en: 'east', es: 'este' },
  north: { en: 'north', es: 'norte' },
  west: { en: 'west', es: 'oeste' },
} satisfies Record<string, Text>;

export const ORDINALS = {
  en: 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' '),
  es: 'primer segundo tercer cuarto quinto sexto séptimo octavo noveno décimo undécimo duodécimo'.split(' '),
};

export const OPENING = {
  first: {
    en: ['from the {edge} came {side}, with {troops}', '{side} drew up in the {edge}, with {troops}'],
    es: [
      'por el {edge} [side:llegó|llegaron] {side}, con {troops}',
      '{side} [side:formó|formaron] al {edge}, con {troops}',
    ],
  },
  compassed: {
    en: ['{side} numbered {troops}', '{side} took the field with {troops}'],
    es: ['{side} contaba con {troops}', '{side} salió al campo con {troops}'],
  },
  next: {
    en: ['across the field stood {side}, with {troops}', 'in the {edge} waited {side}, with {troops}'],
    es: [
      'enfrente [side:aguardaba|aguardaban] {side}, con {troops}',
      'al {edge} [side:esperaba|esperaban] {side}, con {troops}',
    ],
  },
  another: {
    en: ['out of the {edge} marched {side}, with {troops}', 'the {edge} was held by {side}, with {troops}'],
    es: [
      'desde el {edge} [side:avanzaba|avanzaban] {side}, con {troops}',
      'en el {edge} se [side:apostaba|apostaban] {side}, con {troops}',
    ],
  },
  heroes: {
    en: ['with them stood {heroes}', 'in their ranks [heroes:was|were] {heroes}'],
    es: ['en sus filas [heroes:estaba|estaban] {heroes}', 'con esa hueste [heroes:iba|iban] {heroes}'],
  },
  awaited: {
    en: ['still on the road [troops:was|were] {troops}'],
    es: ['aún [troops:venía|venían] de camino {troops}'],
  },
} satisfies Record<string, Phrase>;

/** Why the side `side` was out. */
export const OUT = {
  broken: {
    en: ['{side} could bear no more, and gave up the field', 'with half of all strength gone, {side} broke'],
    es: [
      '{side} no [side:pudo|pudieron] más y [side:abandonó|abandonaron] el campo',
      'perdida la mitad de sus fuerzas, {side} se [side:vino|vinieron] abajo',
    ],
  },
  'no-units': {
    en: ['{side} had nobody left on the field'],
    es: ['a {side} no [side:le|les] quedaba nadie en el campo'],
  },
  conceded: { en: ['{side} yielded'], es: ['{side} se [side:rindió|rindieron]'] },
  'general-lost': {
    en: ['with the general lost, {side} would fight no longer'],
    es: ['sin su general, {side} no [side:quiso|quisieron] seguir luchando'],
  },
} satisfies Record<string, Phrase>;

export const ENDINGS = {
  'last-side': {
    en: ['the day belonged to {side}', 'victory went to {side}'],
    es: ['la jornada fue para {side}', 'la victoria fue de {side}'],
  },
  strongest: {
    en: ['no army was fit to go on, but {side} had more left standing, and kept the field'],
    es: [
      'ningún ejército podía seguir, pero {side} [side:conservaba|conservaban] más fuerzas y se [side:quedó|quedaron] con el campo',
    ],
  },
  objectives: {
    en: ['{side} had held the ground long enough, and won the day'],
    es: ['{side} [side:había|habían] dominado el terreno el tiempo suficiente, y [side:ganó|ganaron] la jornada'],
  },
  held: {
    en: ['when the light failed, {side} still held, and the attack was over'],
    es: ['al caer la noche, {side} [side:seguía|seguían] en su puesto, y el ataque había fracasado'],
  },
  taken: {
    en: ['{side} stood in the heart of the place, and there was nobody left to throw them out'],
    es: ['{side} [side:quedó|quedaron] en el corazón de la plaza, sin nadie que pudiera disputarla'],
  },
  'no-way-in': {
    en: ['the attackers had no way to climb or breach the walls, and marched away, leaving {side} in possession'],
    es: [
      'sin forma de escalar los muros ni de abrir brecha, los atacantes levantaron el sitio, y {side} [side:conservó|conservaron] la plaza',
    ],
  },
  'round-limit': {
    en: ['when night parted the armies, the advantage lay with {side}'],
    es: ['la noche separó a los ejércitos, y {side} [side:había|habían] llevado la mejor parte'],
  },
  draw: {
    en: ['when it was over, nobody could claim the field'],
    es: ['cuando todo acabó, nadie pudo reclamar el campo'],
  },
  unfinished: {
    en: ['here the account breaks off, with the battle undecided'],
    es: ['aquí se interrumpe el relato, con la batalla por decidir'],
  },
  dear: { en: ['it was dearly bought'], es: ['el precio fue muy alto'] },
  cheap: { en: ['few victories come so cheap'], es: ['pocas victorias salen tan baratas'] },
  cost: {
    en: ['of the {started} who fought for {side}, {losses}', '{side} had brought {started}, of whom {losses}'],
    es: [
      'de los {started} combatientes de {side}, {losses}',
      '{side} [side:había|habían] traído {started} combatientes, de los que {losses}',
    ],
  },
  died: { en: ['{k} died'], es: ['[k:murió|murieron] {k}'] },
  fled: { en: ['{k} fled'], es: ['[k:huyó|huyeron] {k}'] },
  unscathed: { en: ['{side} lost nobody'], es: ['{side} no [side:perdió|perdieron] a nadie'] },
  when: { en: ['in the {nth} round'], es: ['en el {nth} asalto'] },
  whenLate: { en: ['in round {n}'], es: ['en el asalto {n}'] },
} satisfies Record<string, Phrase>;

/** What a hero did: predicates, which follow the hero's name. */
export const DEEDS = {
  front: {
    en: ['led {b} from the front rank', 'fought at the head of {b}'],
    es: ['guio a {b} desde la primera fila', 'luchó al frente de {b}'],
  },
  rear: { en: ['commanded {b}'], es: ['estuvo al mando de {b}'] },
  slew: {
    en: ['slew {victims}', 'accounted for {victims}', 'struck down {victims}'],
    es: ['dio muerte a {victims}', 'acabó con {victims}', 'abatió a {victims}'],
  },
  hurt: { en: ['drew blood without killing'], es: ['repartió heridas sin llegar a matar'] },
  idle: { en: ['struck no blow that told'], es: ['no llegó a herir a nadie'] },
  healed: { en: ['tended the wounds of {b}'], es: ['curó las heridas de {b}'] },
  best: {
    en: ['the finest moment came {when}, when {k} fell at one stroke', '{k} of them died in a single onset, {when}'],
    es: ['su mejor momento llegó {when}, cuando cayeron {k} de una vez', '{k} cayeron en una sola acometida, {when}'],
  },
  bestPower: {
    en: ['{k} of them died {when}, to {power}', '{power} {when} killed {k} of them'],
    es: ['{k} cayeron {when}, víctimas de {power}', '{when} mató a {k} de golpe con {power}'],
  },
  onePower: { en: ['it took no more than {power}, {when}'], es: ['le bastó {power}, {when}'] },
  fell: {
    en: ['fell {when}, to {b}', 'died {when} at the hands of {b}'],
    es: ['cayó {when} ante {b}', 'murió {when} a manos de {b}'],
  },
  died: { en: ['died {when}'], es: ['murió {when}'] },
  fled: { en: ['fled the field {when}'], es: ['huyó del campo {when}'] },
  left: { en: ['left the field {when}'], es: ['dejó el campo {when}'] },
  running: { en: ['was in flight when the battle ended'], es: ['huía cuando acabó la batalla'] },
  absent: { en: ['never reached the field'], es: ['no llegó al campo'] },
  unhurt: {
    en: ['came through without a scratch', 'ended the day unhurt'],
    es: ['salió sin un rasguño', 'acabó la jornada sin heridas'],
  },
  wounded: {
    en: ['came through wounded', 'lived to show the scars'],
    es: ['salió con heridas', 'vivió para enseñar las cicatrices'],
  },
  barely: { en: ['barely lived'], es: ['salvó la vida por muy poco'] },
  does: { en: ['{a} {deeds}'], es: ['{a} {deeds}'] },
  andThen: { en: ['{a} {deeds}, and {fate}'], es: ['{a} {deeds}, y {fate}'] },
  atLast: { en: ['{a} {deeds}'], es: ['{deeds}'] },
} satisfies Record<string, Phrase>;

/** The headings and tables of a report. */
export const REPORT = {
  strays: {
    en: 'Left out, since one alone is no unit: {strays}.',
    es: 'Fuera del ejército, porque una sola miniatura no es una unidad: {strays}.',
  },
  round: { en: 'Round {round}', es: 'Asalto {round}' },
  armies: { en: 'The armies', es: 'Los ejércitos' },
  end: { en: 'How it ended', es: 'El desenlace' },
  heroes: { en: 'The deeds of heroes', es: 'Las gestas de los héroes' },
  losses: { en: 'The reckoning', es: 'El recuento' },
  side: { en: 'Side', es: 'Bando' },
  unit: { en: 'Unit', es: 'Unidad' },
  creature: { en: 'Creature', es: 'Criatura' },
  started: { en: 'Started', es: 'Iniciales' },
  dead: { en: 'Dead', es: 'Muertos' },
  fled: { en: 'Fled', es: 'Huidos' },
  surviving: { en: 'Surviving', es: 'Supervivientes' },
  kills: { en: 'Enemies slain', es: 'Enemigos abatidos' },
  wounds: { en: 'Wounds', es: 'Heridas' },
  notes: { en: 'Notes', es: 'Notas' },
  total: { en: 'Total', es: 'Total' },
  routed: { en: 'routed', es: 'en desbandada' },
  added: { en: 'added by the game master', es: 'alta del director de juego' },
  removed: { en: 'removed by the game master', es: 'retirada del director de juego' },
  hitPoints: { en: '{left} of {hp} hp', es: '{left} de {hp} pg' },
  mapStart: { en: 'The armies drawn up', es: 'Los ejércitos desplegados' },
  mapClash: { en: 'Round {round}: the lines meet', es: 'Asalto {round}: las líneas chocan' },
  mapTurn: { en: 'Round {round}: the battle turns', es: 'Asalto {round}: la batalla se decide' },
  mapBloodiest: { en: 'Round {round}: the worst of the fighting', es: 'Asalto {round}: lo más duro del combate' },
  mapEnd: { en: 'The field at the end', es: 'El campo al final' },
  mapKey: {
    en: 'North is at the top. Numbers count figures, a star marks a hero, pale units are routed, arrows show the round’s moves and crosses where units died.',
    es: 'El norte queda arriba. Los números cuentan miniaturas, la estrella señala a un héroe, las unidades pálidas van en desbandada, las flechas son los movimientos del asalto y las cruces, las unidades aniquiladas.',
  },
  survivors: { en: '{name} (survivors)', es: '{name} (supervivientes)' },
} satisfies Record<string, Text>;
