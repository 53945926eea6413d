import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Scenario } from '../../rules/scenario.ts';
import { DEFAULT_BATTLES } from '../../simulation/choices.ts';
import type { Batch, Pool } from '../../simulation/pool.ts';
import { type SimulationOptions, simulate } from '../../simulation/simulate.ts';
import type { Summary } from '../../simulation/summary.ts';
import type { Tally } from '../../simulation/tally.ts';

/** A name, not a literal, so that the bundler leaves the address alone. */
const THREAD = 'battles.thread.js';

/** A battle leaves only short-lived garbage, for which V8 would let each thread take ever more room, up to 48 MB. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** Runs `work` with a pool of threads, and ends them afterwards, even in the middle of a battle. */
export async function withThreads<T>(
  { jobs = availableParallelism(), battles = DEFAULT_BATTLES }: { readonly jobs?: number; readonly battles?: number },
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  const size = Math.min(jobs, battles);
  const filename = new URL(THREAD, import.meta.url).href;
  const threads = new Piscina<Batch, Tally>({
    filename,
    minThreads: size,
    maxThreads: size,
    recordTiming: false,
    resourceLimits,
  });
  try {
    return await work({ size, play: (batch) => threads.run(batch) });
  } finally {
    await threads.destroy();
  }
}

/** `simulate`, on `jobs` threads; without it, one for each core. */
export function simulateOnThreads(
  scenario: Scenario,
  options: SimulationOptions & { readonly jobs?: number } = {},
): Promise<Summary> {
  return withThreads(options, (pool) => simulate(scenario, { ...options, pool }));
}
