import type { Line } from './rollout.ts';

/** One of the things between which a search chooses. */
export interface Runner<T> {
  readonly entry: T;
  /** What is held against it before any line is played, in the logarithm of the odds. */
  readonly handicap: number;
}

interface Standing<T> extends Runner<T> {
  /** By future. */
  readonly worths: number[];
  total: number;
}

/** Futures go in fours, in which each of two players has the initiative in each of two rounds equally often. */
const FUTURES = 4;
/** After so many futures, the lines count as much as they ever will beside half of the handicap. */
const EARLY = 4;
/** A runner this many standard errors behind the leader is out. */
const BEATEN = 1.6;
/** A smaller difference in the logarithm of the odds is not worth more work. */
const INDIFFERENT = 0.01;

function meritOf({ total, worths, handicap }: Standing<unknown>): number {
  return total / worths.length - handicap * (1 + EARLY / worths.length);
}

/** Whether more futures might yet put it well ahead of the leader. */
function mayCatchUp(runner: Standing<unknown>, leader: Standing<unknown>): boolean {
  const count = runner.worths.length;
  const mean = (runner.total - leader.total) / count;
  const squares = runner.worths.reduce((sum, worth, nth) => {
    const off = worth - (leader.worths[nth] as number) - mean;
    return sum + off * off;
  }, 0);
  const error = Math.sqrt(squares / (count - 1) / count);
  return meritOf(runner) + BEATEN * error * (1 + 2 / count) > meritOf(leader) + INDIFFERENT;
}

/**
 * Tries all the runners in the same futures, and drops those that fall behind, so that the work goes to the close
 * questions. It stops when one is left or the work is spent.
 */
export function race<T>(
  runners: readonly Runner<T>[],
  work: number,
  firstFuture: number,
  play: (entry: T, future: number) => Line,
): T {
  let field = runners.map((runner): Standing<T> => ({ ...runner, worths: [], total: 0 }));
  let spent = 0;
  for (let future = firstFuture * FUTURES; field.length > 1 && spent < work; ) {
    // In a battle so large that four futures are too many, it makes do with two.
    for (let nth = 0; nth < FUTURES && (nth % 2 === 1 || spent < work); nth++, future++) {
      for (const runner of field) {
        const line = play(runner.entry, future);
        runner.worths.push(line.worth);
        runner.total += line.worth;
        spent += line.work;
      }
    }
    const [leader, ...rest] = field.sort((a, b) => meritOf(b) - meritOf(a)) as [Standing<T>, ...Standing<T>[]];
    const room = Math.ceil((runners.length - 1) * (1 - spent / work) * 0.8);
    field = [leader, ...rest.filter((runner) => mayCatchUp(runner, leader)).slice(0, Math.max(1, room))];
  }
  return (field[0] as Standing<T>).entry;
}
