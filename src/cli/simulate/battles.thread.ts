import { playBatch } from '../../simulation/batch.ts';
import type { Batch } from '../../simulation/pool.ts';
import type { Tally } from '../../simulation/tally.ts';
import { loadBots } from './bots.ts';

export default async function play(batch: Batch): Promise<Tally> {
  return playBatch({ ...batch, bots: await loadBots(batch.bots) });
}
