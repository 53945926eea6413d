import { InputError } from '../../formats/problem.ts';
import { playBatch } from '../../simulation/batch.ts';
import type { Batch } from '../../simulation/pool.ts';
import { loadBots } from '../bots.ts';
import type { Answer } from './threads.ts';

/** What a thread does with a batch. */
export async function answer(batch: Batch): Promise<Answer> {
  const bots = await loadBots(batch.bots);
  try {
    return playBatch({ ...batch, bots });
  } catch (error) {
    // An error loses its fields on the way out of a thread.
    const { cause, seed } = error as Error & { seed: string };
    if (cause instanceof InputError) return { seed, problems: cause.problems };
    throw error;
  }
}
