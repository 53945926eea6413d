import type { Mistake } from '../bots/review.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import { type Language, say, type Text } from './language.ts';
import { inInches, percent } from './names.ts';
import { fullOrderText } from './orders-in-full.ts';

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
