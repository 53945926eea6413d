import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { ARMIES } from '../../src/armies/index.ts';
import type { Bot } from '../../src/bots/bot.ts';
import type { Creature } from '../../src/rules/creature.ts';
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

export const BUDGET = 1500;
export const READY_LISTS = Object.values(ARMIES).flatMap(({ budget, units }) => (budget === BUDGET ? [units] : []));

/** Seats are swapped by the seed's last character, and the outcome is always the first army's. */
export function tried(armies: Trial['armies'], bot: Bot, seed: string, trick?: Creature): Trial {
  const creatures = trick ? { ...CREATURES, [TRICK]: trick } : CREATURES;
  const swapped = seed.charCodeAt(seed.length - 1) % 2 === 1;
  const { won, margin, luck } = duel(armies[swapped ? 1 : 0], armies[swapped ? 0 : 1], seed, bot, creatures);
  const sign = swapped ? -1 : 1;
  return { armies, bot: bot.name, trick, won: swapped ? 1 - won : won, margin: sign * margin, luck: sign * luck };
}

/** How much of the dice's luck is still in the margin when the battle ends. */
const LASTING_LUCK = 0.9;

/** The margin that the first army would have had with ordinary dice. */
export function skillOf({ margin, luck }: Trial): number {
  return margin - LASTING_LUCK * luck;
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
