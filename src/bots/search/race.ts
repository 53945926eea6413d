/** One of the things between which a search chooses. Its figures are logarithms of the odds. */
export interface Runner<T> {
  readonly entry: T;
  /** What is held against it, however its lines turn out. */
  readonly handicap: number;
  /** How it looks before any line is played. */
  readonly glance: number;
}

/** What a heat shows of a runner. */
export interface Showing {
  /** The odds in each position that was judged. */
  readonly marks: readonly number[];
  readonly work: number;
}

interface Standing<T> extends Runner<T> {
  total: number;
  marks: number;
}

/** The most runners in each heat. */
const FIELDS = [24, 10, 6, 4, 4, 3, 3, 2, 2, 2];
/** The share of the work that may have been spent by the end of the first heats. */
const SHARES = [0.38, 0.55, 0.85];
/** What a runner's first heats cost, each beside the one before. */
const GROWTH = [1, 1.5, 2.5];
/** What the glance counts for, beside a mark. */
const GLANCE = 0.5;
/** A runner this far behind the leader on one mark is out. With more marks, less will do. */
const BEATEN = 0.7;

function meritOf({ total, marks, handicap }: Standing<unknown>): number {
  return total / marks - handicap;
}

/**
 * Tries the runners in heats, and drops those that fall behind, so that the work goes to the close
 * questions. It stops when one is left or the work is spent.
 */
export function race<T>(runners: readonly Runner<T>[], work: number, play: (entry: T, heat: number) => Showing): T {
  const byMerit = (a: Standing<T>, b: Standing<T>): number => meritOf(b) - meritOf(a);
  let field = runners
    .map((runner): Standing<T> => ({ ...runner, total: runner.glance * GLANCE, marks: GLANCE }))
    .sort(byMerit);
  let spent = 0;
  let last = 0;
  for (const [heat, most] of FIELDS.entries()) {
    if (field.length < 2 || spent + 2 * last * (GROWTH[heat] ?? 1) >= work) break;
    const ran: Standing<T>[] = [];
    for (const runner of field.slice(0, most)) {
      if (ran.length >= 2 && spent >= work * (SHARES[heat] ?? 1)) break;
      const showing = play(runner.entry, heat);
      for (const mark of showing.marks) runner.total += mark;
      runner.marks += showing.marks.length;
      last = showing.work;
      spent += last;
      ran.push(runner);
    }
    const [leader] = ran.sort(byMerit) as [Standing<T>];
    field = ran.filter((runner) => meritOf(runner) > meritOf(leader) - BEATEN / Math.sqrt(leader.marks));
  }
  return (field[0] as Standing<T>).entry;
}
