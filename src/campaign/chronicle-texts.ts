import type { Text } from '../language/language.ts';
import type { Phrase } from '../reports/chronicle/phrase.ts';
import type { Fate } from './campaign.ts';

export const HEADINGS = {
  battle: { en: 'Battle {nth}: {title}', es: 'Batalla {nth}: {title}' },
  others: { en: 'Other heroes of the war', es: 'Otros héroes de la guerra' },
} satisfies Record<string, Text>;

/** A war may have a hundred battles, so each of these has a plain variant unless it can be done without. */
export const WAR = {
  none: { en: ['the war has yet to see a battle'], es: ['la guerra aún no ha visto una batalla'] },
  length: {
    en: ['the war between {sides} has seen {k} [k:battle|battles]'],
    es: ['la guerra entre {sides} ha visto {k} [k:batalla|batallas]'],
  },
  wins: { en: ['{side} won {k}'], es: ['{side} [side:ganó|ganaron] {k}'] },
  winsAll: { en: ['{side} won every one'], es: ['{side} las [side:ganó|ganaron] todas'] },
  undecided: { en: ['{k} settled nothing'], es: ['{k} [k:quedó|quedaron] sin decidir'] },
  bloodiest: {
    en: ['none was bloodier than “{title}”, where {k} fell'],
    es: ['ninguna fue más sangrienta que «{title}», donde cayeron {k}'],
  },
  standing: {
    en: ['of the {k} who have served {side}, {dead} and {ready}', '{side} raised {k}: {dead} and {ready}'],
    es: [
      'de los {k} que han servido a {side}, {dead} y {ready}',
      '{side} [side:alistó|alistaron] a {k}: {dead} y {ready}',
    ],
  },
  areDead: { en: ['{k} [k:is|are] dead'], es: ['{k} [k:ha|han] muerto'] },
  areReady: { en: ['{k} still [k:stands|stand]'], es: ['{k} [k:sigue|siguen] en pie'] },
  nobody: { en: ['none'], es: ['ninguno'] },

  afterDays: {
    en: ['after {k} [k:day|days] of rest', 'when {k} [k:day|days] had gone by', '{k} [k:day|days] later'],
    es: ['tras {k} [k:día|días] de descanso', 'al cabo de {k} [k:día|días]', '{k} [k:día|días] después'],
  },
  atOnce: {
    en: ['with no time to rest', 'before the dead were buried', 'that same day'],
    es: ['sin tiempo para descansar', 'sin haber enterrado a los muertos', 'ese mismo día'],
  },
  met: {
    en: [
      '{side}, {k} strong, faced {other} with {n}',
      '{side} took the field with {k} against the {n} of {other}',
      '{k} stood in line for {side}, and {n} for {other}',
      '{side} brought {k}, and {other} {n}',
    ],
    es: [
      '{side}, con {k} combatientes, [side:hizo|hicieron] frente a {other}, con {n}',
      '{side} [side:salió|salieron] al campo con {k} combatientes contra los {n} de {other}',
      '{side} [side:reunió|reunieron] {k} combatientes, y {other}, {n}',
    ],
  },
  metMany: { en: ['{sides} met'], es: ['lucharon {sides}'] },
  first: {
    en: ['the first victory of the war went to {side}'],
    es: ['la primera victoria de la guerra fue para {side}'],
  },
  again: {
    en: ['once more the day belonged to {side}', '{side} had now won {k} in a row', '{side} won again'],
    es: [
      'una vez más, la jornada fue de {side}',
      '{side} [side:sumaba|sumaban] ya {k} victorias seguidas',
      '{side} [side:volvió|volvieron] a ganar',
      '[side:ganó|ganaron] {side}',
    ],
  },
  revenge: {
    en: ['this time {side} took revenge', 'the fortunes of war swung to {side}', 'now {side} won'],
    es: [
      'esta vez {side} se [side:tomó|tomaron] la revancha',
      'la fortuna de la guerra se volvió hacia {side}',
      'ahora [side:ganó|ganaron] {side}',
    ],
  },
  won: {
    en: ['victory went to {side}', '{side} won'],
    es: ['la victoria fue de {side}', '[side:venció|vencieron] {side}'],
  },
  drawn: {
    en: ['it ended with nothing settled', 'nobody won'],
    es: ['acabó sin que nada se resolviera', 'nadie ganó'],
  },
  toll: {
    en: ['the day’s losses were {losses}', 'losses were {losses}'],
    es: ['el día se saldó con {losses}', 'hubo {losses}'],
  },
  loss: { en: ['{k} for {side}'], es: ['{k} [k:baja|bajas] para {side}'] },
  best: {
    en: [
      'no hero did more than {a}, who felled {k}',
      '{a} stood out above the other heroes, with {k} slain',
      '{a} felled {k}',
    ],
    es: [
      'ningún héroe hizo más que {a}, que abatió a {k}',
      'entre los héroes destacó {a}, que acabó con {k}',
      '{a} abatió a {k}',
    ],
  },
  fell: {
    en: ['{a} went down before {b}', '{a} was struck down by {b}', '{a} fell to {b}'],
    es: ['{a} se desplomó ante {b}', '{a} sucumbió al empuje de {b}', '{a} cayó ante {b}'],
  },
  wentDown: { en: ['{a} fell'], es: ['{a} cayó'] },
  andFate: { en: ['{fall}, {fate}'], es: ['{fall}, {fate}'] },
  unsettled: {
    en: ['and lies between life and death', 'and has yet to wake', 'and lingers'],
    es: ['y sigue entre la vida y la muerte', 'y aún no ha despertado', 'y agoniza'],
  },
  veterans: {
    en: ['{a} came out of it as veterans', '{a} had earned the name of veterans', '{a} grew seasoned'],
    es: ['{a} [a:ganó|ganaron] allí fama de tropa veterana', '{a} se [a:curtió|curtieron]'],
  },

  career: {
    en: [
      '{a} fought in {k} [k:battle|battles]',
      '{a} saw {k} [k:battle|battles]',
      '{a} served in {k} [k:battle|battles]',
    ],
    es: [
      '{a} luchó en {k} [k:batalla|batallas]',
      '{a} estuvo en {k} [k:batalla|batallas]',
      '{a} combatió en {k} [k:batalla|batallas]',
    ],
  },
  kills: {
    en: ['felled {k} [k:foe|foes]', 'slew {k} [k:foe|foes]', 'struck down {k} [k:foe|foes]'],
    es: ['abatió a {k} [k:enemigo|enemigos]', 'acabó con {k} [k:enemigo|enemigos]'],
  },
  foes: { en: ['overcame {b}'], es: ['venció a {b}'] },
  once: { en: ['fell once'], es: ['cayó una vez'] },
  times: { en: ['went down {k} times'], es: ['cayó {k} veces'] },
  diedAt: { en: ['died at “{title}”'], es: ['murió en «{title}»'] },
  ready: {
    en: ['is still in the field', 'has yet to lay down arms'],
    es: ['sigue en la brecha', 'aún empuña las armas'],
  },
  wounded: { en: ['lies senseless'], es: ['agoniza'] },
  fled: { en: ['is missing'], es: ['no ha vuelto'] },
  captive: { en: ['is a captive'], es: ['sigue en cautiverio', 'no es libre'] },
  dead: { en: ['is dead'], es: ['ha muerto'] },
  left: { en: ['has left'], es: ['se ha ido'] },
  plain: { en: ['{words}'], es: ['{words}'] },
} satisfies Record<string, Phrase>;

/** What came of a fall. */
export const FATE_WORDS = {
  lives: {
    en: ['but lived to fight again', 'yet pulled through', 'but lived'],
    es: ['pero vivió para contarlo', 'aunque salió adelante', 'pero vivió'],
  },
  captive: {
    en: ['and woke in the enemy’s hands', 'and was taken'],
    es: ['y despertó en manos del enemigo', 'y quedó en poder de sus enemigos', 'y no escapó'],
  },
  dead: { en: ['and never rose again', 'and died'], es: ['y ya no se levantó', 'y murió'] },
} satisfies Record<Fate, Phrase>;
