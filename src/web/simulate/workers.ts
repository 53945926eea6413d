import { type Remote, wrap } from 'comlink';
import type { BattleRecord } from '../../rules/record.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Batch, Pool } from '../../simulation/pool.ts';
import type { Tally } from '../../simulation/tally.ts';
import type { Work } from './battles.worker.ts';

/** Each worker holds a copy of the engine, so even a large machine gets no more than this. */
const MOST_WORKERS = 16;

interface Hand {
  ask<T>(question: (work: Remote<Work>) => Promise<T>): Promise<T>;
  close(): void;
}

function hire(): Hand {
  const worker = new Worker(new URL('./battles.worker.ts', import.meta.url), { type: 'module' });
  const work = wrap<Work>(worker);
  // A worker that cannot load never answers.
  let fail = (_: Error): void => {};
  worker.addEventListener('error', (event) => fail(new Error(event.message || 'The worker could not start')));
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        fail = reject;
        question(work).then(resolve, reject);
      }),
    close: () => worker.terminate(),
  };
}

/** A worker for each core, shared `among` several pools. Closing ends them, even in the middle of a battle. */
export function workerPool(among = 1): Pool & { close(): void } {
  const hired: Hand[] = [];
  const idle: Hand[] = [];
  return {
    size: Math.ceil(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) / among),
    async play(batch: Batch): Promise<Tally> {
      const hand = idle.pop() ?? hire();
      if (!hired.includes(hand)) hired.push(hand);
      const tally = await hand.ask((work) => work.playBatch(batch) as Promise<Tally>);
      idle.push(hand);
      return tally;
    },
    close(): void {
      for (const hand of hired) hand.close();
    },
  };
}

/** Plays a sampled battle again, off the page's thread, for its record. */
export async function recordOfSample(scenario: Scenario, bots: readonly string[], seed: string): Promise<BattleRecord> {
  const hand = hire();
  try {
    return await hand.ask((work) => work.recordOf(scenario, bots, seed));
  } finally {
    hand.close();
  }
}
