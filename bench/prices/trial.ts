import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { ARMIES } from '../../src/armies/index.ts';
import { priceOfUnit } from '../../src/armies/price.ts';
import type { Bot } from '../../src/bots/bot.ts';
import type { Stream } from '../../src/dice/seeded.ts';
import type { Creature } from '../../src/rules/creature.ts';
import { STANDARD_NUMBERS } from '../../src/rules/numbers.ts';
import { mostPlaces, rankLength } from '../../src/rules/tray.ts';
import { mayStartAlone } from '../../src/rules/troops.ts';
import { CREATURES, type Units } from './armies.ts';
import { duel, type Outcome } from './duel.ts';

/** The key of an invented creature in the army that fields it. */
export const TRICK = 'trick';

/** One battle, as the fit reads it. */
export interface Trial extends Outcome {
  readonly armies: readonly [Units, Units];
  readonly bot: string;
  /** The creature that the first army calls `TRICK`. */
  readonly trick?: Creature;
}

/** An army of one creature, in units of one size. */
export interface Trick {
  readonly creature: Creature;
  readonly count: number;
}

export const BUDGET = 1500;
export const READY_LISTS = Object.values(ARMIES).flatMap(({ budget, units }) => (budget === BUDGET ? [units] : []));

/** More would not fit the deployment zone. */
const MOST_UNITS = 24;

/** A legal size of unit for the creature. */
export function countFor(creature: Creature, chance: Stream): number {
  const rank = rankLength(creature.size, STANDARD_NUMBERS);
  const count = Math.min(
    mostPlaces(creature.size, STANDARD_NUMBERS),
    chance.pick([1, 1, 2, rank, rank, 2 * rank, 4 * rank]),
  );
  return mayStartAlone(creature, STANDARD_NUMBERS) ? count : Math.max(2, count);
}

/** As many such units as the points buy, and a smaller one with what is left. */
export function armyOfTrick({ creature, count }: Trick, points: number): Units {
  const price = (figures: number): number => priceOfUnit({ creature: TRICK, count: figures }, { [TRICK]: creature });
  const counts: number[] = Array(Math.min(MOST_UNITS, Math.floor(points / price(count)))).fill(count);
  let rest = count - 1;
  while (rest > 1 && price(rest) > points - counts.length * price(count)) rest--;
  return [...counts, ...(rest > 1 ? [rest] : [])].map((figures, nth) => ({
    id: `u${nth}`,
    creature: TRICK,
    count: figures,
  }));
}

/** Seats are swapped by the seed's last character, and the outcome is always the first army's. */
export function tried(armies: Trial['armies'], bot: Bot, seed: string, trick?: Creature): Trial {
  const creatures = trick ? { ...CREATURES, [TRICK]: trick } : CREATURES;
  const swapped = seed.charCodeAt(seed.length - 1) % 2 === 1;
  const { won, margin } = duel(armies[swapped ? 1 : 0], armies[swapped ? 0 : 1], seed, bot, creatures);
  return { armies, bot: bot.name, trick, won: swapped ? 1 - won : won, margin: swapped ? -margin : margin };
}

export function readLog(log: string | undefined): Trial[] {
  return log && existsSync(log)
    ? readFileSync(log, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
}

export function keep(log: string | undefined, trial: Trial): Trial {
  if (log) appendFileSync(log, `${JSON.stringify(trial)}\n`);
  return trial;
}
