import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import type { Problem } from '../../formats/problem.ts';
import { DEFAULT_BATTLES } from '../../simulation/choices.ts';
import type { Batch, Pool } from '../../simulation/pool.ts';
import type { Tally } from '../../simulation/tally.ts';
import { BadInput } from '../failure.ts';

/** A batch's tally, or the battle in which a module's bot went wrong. */
export type Answer = Tally | { readonly seed: string; readonly problems: readonly Problem[] };

/** A name, not a literal, so that the bundler leaves the address alone. */
const THREAD = 'battles.thread.js';

/** A battle leaves only short-lived garbage. With V8's usual room for it, collecting takes an eighth of the time. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** The engine is many small functions and short loops. Compiled like this, it is both sooner ready and faster. */
const COMPILING = '--no-turbo-loop-peeling --max-inlined-bytecode-size-small=120';

/** That room is given from the start, and collected with no help from cores that other jobs need. */
const COLLECTING = '--min-semi-space-size=32 --no-parallel-scavenge';

/** Runs `work` with a pool of threads, and ends them afterwards, even in the middle of a battle. */
export async function withThreads<T>(
  { jobs = availableParallelism(), battles = DEFAULT_BATTLES }: { readonly jobs?: number; readonly battles?: number },
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  setFlagsFromString(`${COMPILING} ${COLLECTING}`);
  const size = Math.min(jobs, battles);
  const filename = new URL(THREAD, import.meta.url).href;
  const threads = new Piscina<Batch, Answer>({
    filename,
    // These start before the input has been read. More would only delay that, so the rest wait until there is work.
    minThreads: Math.min(size, availableParallelism()),
    maxThreads: size,
    // An idle thread holds a compiled engine.
    idleTimeout: Infinity,
    recordTiming: false,
    resourceLimits,
  });
  const play = async (batch: Batch): Promise<Tally> => {
    const answer = await threads.run(batch);
    if ('problems' in answer) throw new BadInput(`--seed ${answer.seed}`, answer.problems, { seed: answer.seed });
    return answer;
  };
  try {
    return await work({ size, play });
  } finally {
    await threads.destroy();
  }
}
