import type { Phrase } from './phrase.ts';

/** A blow by `a` on the troops `b`, which cost them `k` (a bare number), `kb` ("nine orcs") or `dead` ("nine dead"). */
export const BLOWS = {
  charge: {
    en: [
      '{a} came on at a run and crashed into {b}, killing {k}',
      '{a} fell upon {b}, and {k} died in the shock',
      '{a} drove headlong into {b} and left {dead}',
      '{a} rushed the last few yards, and {kb} went down before the charge',
      '{a} burst in among {b} and felled {k}',
      '{a} charged {b} and killed {k}',
      '{a} charged, and {kb} fell',
    ],
    es: [
      '{a} se [a:lanzó|lanzaron] a la carrera sobre {b}, que [b:perdió|perdieron] a {k} en el choque',
      '{a} [a:cayó|cayeron] de golpe sobre {b} y [b:le|les] [a:causó|causaron] {dead}',
      '{a} [a:embistió|embistieron] con furia a {b} y [a:dejó|dejaron] a {k} en el suelo',
      'la carga de {a} se llevó por delante a {kb}',
      '{a} [a:irrumpió|irrumpieron] entre las filas de {b} y [a:derribó|derribaron] a {k}',
      '{a} [a:cargó|cargaron] contra {b} y [a:mató|mataron] a {k}',
      '{a} [a:arrolló|arrollaron] a {kb}',
    ],
  },
  flank: {
    en: [
      '{a} took {b} in the flank and killed {k}',
      '{a} found the open flank of {b}, and {k} fell before the line could turn',
      '{a} swung in from the side and cut down {kb}',
      '{a} outflanked {b} and killed {k}',
    ],
    es: [
      '{a} [a:sorprendió|sorprendieron] a {b} por el flanco y [a:mató|mataron] a {k}',
      '{a} [a:encontró|encontraron] abierto el flanco de {b}, y {k} [k:cayó|cayeron] antes de que la línea pudiera girar',
      '{a} [a:entró|entraron] por el costado de {b} y [b:le|les] [a:hizo|hicieron] {dead}',
      '{a} [a:flanqueó|flanquearon] a {b} y [a:mató|mataron] a {k}',
    ],
  },
  rear: {
    en: [
      '{a} came round behind {b} and killed {k}',
      '{a} fell on the rear ranks of {b}, and {k} died',
      '{a} killed {kb} from behind',
    ],
    es: [
      '{a} [a:ganó|ganaron] la retaguardia de {b}, y [k:cayó|cayeron] {k}',
      '{a} [a:mató|mataron] a {kb} por la espalda',
      '{a} [a:rodeó|rodearon] a {b} y [a:mató|mataron] a {k}',
    ],
  },
  wall: {
    en: [
      '{a} fought across the wall with {b} and killed {k}',
      '{a} reached over the stones at {b}, and {k} fell behind them',
      '{a} stormed the wall held by {b} and left {dead}',
      'at the wall, {a} killed {kb}',
    ],
    es: [
      '{a} [a:luchó|lucharon] por encima del muro con {b} y [a:mató|mataron] a {k}',
      '{a} [a:alcanzó|alcanzaron] a {b} tras el parapeto, y allí [k:cayó|cayeron] {k}',
      '{a} [a:asaltó|asaltaron] el muro que [b:defendía|defendían] {b} y [a:causó|causaron] {dead}',
      'en el muro, {a} [a:mató|mataron] a {kb}',
    ],
  },
  received: {
    en: [
      '{a} stood braced for {b}, and {k} died on the points',
      '{b} ran onto the set weapons of {a}, and lost {k}',
      '{a} met {b} and killed {k}',
    ],
    es: [
      '{a} [a:esperó|esperaron] a pie firme a {b}, y {k} [k:murió|murieron] en sus puntas',
      '{b} se [b:estrelló|estrellaron] contra las armas en ristre de {a}, y [b:perdió|perdieron] a {k}',
      '{a} [a:frenó|frenaron] a {b} y [a:mató|mataron] a {k}',
    ],
  },
  braced: {
    en: ['{a} pressed in past the points of {b}, and killed {k}', '{a} still killed {kb}'],
    es: [
      '{a} se [a:metió|metieron] entre las puntas de {b}, y [a:mató|mataron] a {k}',
      'aun así, {a} [a:mató|mataron] a {kb}',
    ],
  },
  melee: {
    en: [
      '{kb} died under the blows of {a}',
      '{a} hewed a path into {b} and left {dead}',
      '{a} gave no respite to {b}, who lost {k}',
      'in close fighting, {a} felled {kb}',
      '{a} traded blows with {b}, and {k} did not rise again',
      '{a} cut down {kb}',
      '{a} laid into {b} and killed {k}',
      '{a} slew {kb}',
    ],
    es: [
      '{a} no [a:dio|dieron] respiro a {b}, que [b:perdió|perdieron] a {k}',
      '{kb} [k:murió|murieron] bajo los golpes de {a}',
      '{a} se [a:abrió|abrieron] paso entre {b} y [a:causó|causaron] {dead}',
      'luchando cuerpo a cuerpo, {a} [a:derribó|derribaron] a {kb}',
      '{a} [a:cruzó|cruzaron] golpes con {b}, y {k} ya no se [k:levantó|levantaron]',
      '{a} [a:abatió|abatieron] a {kb}',
      '{a} [a:arremetió|arremetieron] contra {b} y [a:mató|mataron] a {k}',
      '{a} [a:acabó|acabaron] con {kb}',
    ],
  },
  pursuit: {
    en: ['{a} caught up with {b} in flight and killed {k}', '{a} ran down {kb}'],
    es: ['{a} [a:alcanzó|alcanzaron] a {kb} en plena huida', '{a} [a:dio|dieron] caza a {kb}'],
  },
  parting: {
    en: [
      '{b} tried to break away, and {a} made it cost {dead}',
      '{b} pulled back, leaving {dead} to {a}',
      '{b} withdrew, losing {k}',
    ],
    es: [
      '{b} [b:quiso|quisieron] destrabarse, y {a} se lo [a:hizo|hicieron] pagar con {dead}',
      'al retirarse, {b} [b:perdió|perdieron] a {k}',
    ],
  },
  shot: {
    en: [
      '{a} let fly at the ranks of {b}, and {k} fell',
      '{a} found the range of {b} and killed {k}',
      '{kb} fell to the shots of {a}',
      'from a distance, {a} picked off {kb}',
      '{a} shot down {kb}',
      '{a} shot at {b}, killing {k}',
    ],
    es: [
      '{a} [a:derribó|derribaron] desde lejos a {kb}',
      '{a} [a:afinó|afinaron] la puntería sobre {b} y [a:mató|mataron] a {k}',
      '{kb} [k:cayó|cayeron] bajo los disparos de {a}',
      'los tiros de {a} dejaron en el suelo a {kb}',
      '{a} [a:disparó|dispararon] contra {b}, y [k:cayó|cayeron] {k}',
      '{a} [a:tiró|tiraron] sobre {b} y [a:mató|mataron] a {k}',
    ],
  },
} satisfies Record<string, Phrase>;

export const FIGHTING = {
  firstClash: {
    en: ['it came to close quarters when {a} reached {b}', 'the first to come to blows were {a} and {b}'],
    es: [
      'se llegó al cuerpo a cuerpo cuando {a} [a:alcanzó|alcanzaron] a {b}',
      'los primeros golpes los cruzaron {a} y {b}',
    ],
  },
  firstBlood: {
    en: ['first blood went to {a}, whose shots felled {kb}', '{a} drew first blood from afar, killing {kb}'],
    es: [
      'la primera sangre fue para {a}, que [a:abatió|abatieron] a {kb} a distancia',
      '{a} [a:derramó|derramaron] la primera sangre al alcanzar de lejos a {kb}',
    ],
  },
  toll: {
    en: ['{kb} fell in that first shock', 'that first meeting cost the [k:life|lives] of {kb}'],
    es: ['en aquel primer choque [k:cayó|cayeron] {kb}', 'el encuentro costó la vida a {kb}'],
  },
  /** A hero's blow that killed several. */
  mighty: {
    en: [
      '{a} waded in among {b} and felled {k}',
      '{a} cleared a ring of ground, and {kb} lay around it',
      'nothing could stand near {a}, who felled {kb}',
    ],
    es: [
      '{a} se metió de lleno entre {b} y abatió a {k}',
      '{a} abrió un claro a su alrededor, y en él quedaron {kb}',
      'nadie podía acercarse a {a}, que derribó a {kb}',
    ],
  },
  finished: {
    en: [
      '{a} killed the last of {b}',
      '{a} made an end of {b}',
      '{a} finished off {b}',
      '{a} wiped out {b}',
      '{a} destroyed {b}',
    ],
    es: [
      '{a} [a:acabó|acabaron] con lo que quedaba de {b}',
      '{a} [a:remató|remataron] a {b}',
      '{a} [a:aniquiló|aniquilaron] a {b}',
    ],
  },
  single: {
    en: ['{a} killed {kb}', '{a} felled {kb}'],
    es: ['{a} [a:mató|mataron] a {kb}', '{a} [a:abatió|abatieron] a {kb}'],
  },
  damaged: {
    en: ['{a} sent splinters flying from {b}', '{a} damaged {b}'],
    es: ['{a} [a:arrancó|arrancaron] astillas a {b}', '{a} [a:dañó|dañaron] {b}'],
  },
  wrecked: {
    en: ['{a} left only wreckage of {b}', '{a} wrecked {b}'],
    es: ['{a} [a:dejó|dejaron] {b} [b:hecho|hecha|hechos|hechas] pedazos', '{a} [a:destruyó|destruyeron] {b}'],
  },
  blastWrecked: {
    en: ['nothing but wreckage was left of {b}', 'it wrecked {b}'],
    es: ['solo quedaron astillas de {b}', 'aquello destruyó {b}'],
  },
  harried: {
    en: ['{a} set upon {b}', '{a} attacked {b}'],
    es: ['{a} [a:acometió|acometieron] a {b}', '{a} [a:atacó|atacaron] a {b}'],
  },
  shotAt: { en: ['{a} shot at {b}'], es: ['{a} [a:disparó|dispararon] contra {b}'] },
  blast: {
    en: [
      '{a} loosed {power}; when it had passed, {victims} lay dead',
      '{a} sent {power} into the press, and it killed {victims}',
      '{a} let loose {power}, and that was the end of {victims}',
      '{a} unleashed {power}, and {victims} died',
      '{power} from {a} swept away {victims}',
      '{a} killed {victims} with {power}',
    ],
    es: [
      '{a} [a:lanzó|lanzaron] {power}; cuando todo pasó, [victims:yacía|yacían] sin vida {victims}',
      '{a} [a:barrió|barrieron] a {victims} con {power}',
      'a {a} [a:le|les] bastó {power} para acabar con {victims}',
      '{a} [a:desató|desataron] {power}, y [victims:murió|murieron] {victims}',
      '{a} [a:fulminó|fulminaron] a {victims} con {power}',
    ],
  },
  blastAt: {
    en: ['{a} turned {power} on {b}', '{a} struck {b} with {power}'],
    es: ['{a} [a:descargó|descargaron] {power} sobre {b}', '{a} [a:alcanzó|alcanzaron] a {b} con {power}'],
  },
  ownDead: { en: ['not all of the dead were enemies'], es: ['no todos los muertos eran enemigos'] },
  wounded: {
    en: ['{b} reeled, badly hurt by {a}', '{a} dealt a grievous wound to {b}', '{a} wounded {b} sorely'],
    es: [
      '{a} [a:hirió|hirieron] de gravedad a {b}',
      '{b} se tambaleó ante el ataque de {a}',
      '{a} [a:malhirió|malhirieron] a {b}',
    ],
  },
} satisfies Record<string, Phrase>;

export const PLACES = {
  wall: { en: ['by the wall', 'in the shadow of the wall'], es: ['junto al muro', 'al pie del muro'] },
  woods: { en: ['among the trees', 'in the woods'], es: ['entre los árboles', 'en el bosque'] },
  hill: { en: ['on the hill', 'on the high ground'], es: ['en la colina', 'en lo alto'] },
  rough: { en: ['on the broken ground'], es: ['en el terreno quebrado'] },
  water: { en: ['by the water'], es: ['junto al agua'] },
  building: { en: ['among the buildings'], es: ['entre las casas'] },
  centre: { en: ['in the centre', 'in the middle of the field'], es: ['en el centro', 'en mitad del campo'] },
  west: { en: ['to the west', 'on the western wing'], es: ['al oeste', 'en el ala oeste'] },
  east: { en: ['to the east', 'on the eastern wing'], es: ['al este', 'en el ala este'] },
} satisfies Record<string, Phrase>;
