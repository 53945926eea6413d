import type { Bot } from '../bots/bot.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Tally } from './tally.ts';

/** A bot itself, or a name that the pool's workers know it by. */
export type BotChoice = string | Bot;

/** Some of a run's battles. Each one's seed comes from its number, so it matters not who plays it. */
export interface Batch {
  readonly scenario: Scenario;
  /** One for each seat. */
  readonly bots: readonly BotChoice[];
  readonly seed: string;
  readonly from: number;
  readonly count: number;
}

/** Workers that answer with `playBatch`. */
export interface Pool {
  /** How many batches it plays at once. */
  readonly size: number;
  play(batch: Batch): Promise<Tally>;
}

/** Plays on the caller's own thread, which has a breath between batches. */
export const IN_PROCESS: Pool = {
  size: 1,
  async play(batch: Batch): Promise<Tally> {
    const { playBatch } = await import('./batch.ts');
    await new Promise((resume) => setTimeout(resume));
    return playBatch(batch);
  },
};
