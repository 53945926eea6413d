import type { Order } from '../../rules/orders.ts';
import type { LineOfPlay } from './line-of-play.ts';
import type { Lookout } from './lookout.ts';
import type { Showing } from './race.ts';

/** For each of the first heats, the futures that are played, and the stretches that each is played for. */
const FIRST_HEATS: readonly (readonly number[])[] = [[2], [2, 3], [5, 5]];
/** Each later heat plays one more future, for so many stretches. */
const LONGEST = 6;
/** Odds are drawn in toward this logarithm, so that one line in which the battle ends does not outweigh the rest. */
const SUREST = 4;

export function tempered(worth: number): number {
  return worth / Math.sqrt(1 + (worth / SUREST) * (worth / SUREST));
}

/**
 * An order, tried in more and longer lines for as long as it stays in the race. A line is judged at the end of each
 * stretch but the first, since the evaluation's errors differ from one to the next.
 */
export class Trial {
  readonly order: Order;
  readonly #lookout: Lookout;
  readonly #lineIn: (future: number) => LineOfPlay;
  readonly #stretch: number;
  readonly #futures: { readonly line: LineOfPlay; stretches: number }[] = [];

  /** A stretch is so many turns. */
  constructor(lookout: Lookout, order: Order, lineIn: (future: number) => LineOfPlay, stretch = 1) {
    this.order = order;
    this.#lookout = lookout;
    this.#lineIn = lineIn;
    this.#stretch = stretch;
  }

  #marksIn(nth: number, stretches: number): number[] {
    this.#futures[nth] ??= { line: this.#lineIn(nth), stretches: 1 };
    const future = this.#futures[nth];
    const marks: number[] = [];
    while (future.stretches < stretches)
      marks.push(tempered(future.line.worthAfter(++future.stretches * this.#stretch)));
    return marks;
  }

  run(heat: number): Showing {
    const before = this.#lookout.work;
    const marks =
      FIRST_HEATS[heat]?.flatMap((stretches, nth) => this.#marksIn(nth, stretches)) ??
      this.#marksIn(this.#futures.length, LONGEST);
    return { marks, work: this.#lookout.work - before };
  }
}
