import { unitAfter } from '../bots/march.ts';
import type { Mistake } from '../bots/review.ts';
import { distance } from '../geometry/point.ts';
import { aheadOf, rightOf } from '../geometry/space.ts';
import { judgeAction } from '../rules/actions.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { orderText } from './advice.ts';
import { type Language, say, type Text } from './language.ts';
import { inInches, type Measure, percent, unitName } from './names.ts';

export const REVIEW = {
  title: { en: 'Review', es: 'Análisis' },
  chance: { en: 'Chance of victory: {player}', es: 'Probabilidad de victoria: {player}' },
  costliest: { en: 'The costliest orders', es: 'Las órdenes más caras' },
  none: {
    en: 'The computer found no order that it could clearly better.',
    es: 'El ordenador no ha encontrado ninguna orden que pueda mejorar claramente.',
  },
  notBegun: {
    en: 'There is nothing to review until the first round has begun.',
    es: 'No hay nada que analizar hasta que empiece el primer asalto.',
  },
  when: { en: 'Round {round}, order {step}', es: 'Asalto {round}, orden {step}' },
  given: { en: 'Given ({chance} to win)', es: 'Se ordenó ({chance} de ganar)' },
  better: { en: 'Better ({chance} to win)', es: 'Era mejor ({chance} de ganar)' },
  estimate: {
    en: 'The chances are estimates, from playing each position ahead. An order is judged before its dice are rolled.',
    es: 'Las probabilidades son estimaciones que salen de jugar cada posición por adelantado. Cada orden se juzga antes de tirar sus dados.',
  },
} satisfies Record<string, Text>;

const MOVE: Text = {
  en: '{unit}: move {length} {way, select, ahead {ahead} back {back} left {to the left} other {to the right}}.',
  es: '{unit}: mueve {length} {way, select, ahead {hacia delante} back {hacia atrás} left {a la izquierda} other {a la derecha}}.',
};

/** A move says how far and which way, since two moves of one unit are often compared. */
function fullOrderText(language: Language, position: Position, order: Order, measure: Measure): string {
  const plan = order.type === 'move' && judgeAction(position, order);
  if (!plan || isRefusal(plan)) return orderText(language, position, order);
  const from = plan.unit.space;
  const to = unitAfter(plan).space.centre;
  const [ahead, right] = [aheadOf(from, to), rightOf(from, to)];
  const way = Math.abs(ahead) >= 2 * Math.abs(right) ? (ahead >= 0 ? 'ahead' : 'back') : right > 0 ? 'right' : 'left';
  return say(language, MOVE, {
    unit: unitName(language, position, plan.unit.id),
    length: measure(distance(from.centre, to), 1),
    way,
  });
}

export interface MistakeText {
  readonly when: string;
  /** Each a heading with its chance, and the order. */
  readonly given: readonly [string, string];
  readonly better: readonly [string, string];
}

/** `position` is the one in which the order was given. */
export function mistakeText(
  language: Language,
  position: Position,
  mistake: Mistake,
  measure = inInches(language),
): MistakeText {
  const { round, step, order, better, chance, betterChance } = mistake;
  const places = betterChance - chance < 0.02 ? 1 : 0;
  const words = (heading: Text, share: number, each: Order): [string, string] => [
    say(language, heading, { chance: percent(language, share, places) }),
    fullOrderText(language, position, each, measure),
  ];
  return {
    when: say(language, REVIEW.when, { round, step }),
    given: words(REVIEW.given, chance, order),
    better: words(REVIEW.better, betterChance, better),
  };
}
