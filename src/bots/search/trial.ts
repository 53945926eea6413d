import type { Order } from '../../rules/orders.ts';
import { LineOfPlay, TO_THE_REPLY } from './line-of-play.ts';
import type { Lookout } from './lookout.ts';
import type { Showing } from './race.ts';

/** For each of the first heats, the futures that are played and the turns that each is played to. */
const FIRST_HEATS: readonly (readonly number[])[] = [[TO_THE_REPLY], [TO_THE_REPLY, 3], [5, 5]];
/** Each later heat plays one more future, for so many turns. */
const LONGEST = 6;
/** Odds are drawn in toward this logarithm, so that one line in which the battle ends does not outweigh the rest. */
const SUREST = 4;

function tempered(worth: number): number {
  return worth / Math.sqrt(1 + (worth / SUREST) * (worth / SUREST));
}

/**
 * A turn that begins with one order, tried in more and longer lines for as long as it stays in the race. A line is judged
 * at the end of every turn from the enemy's reply on, since the evaluation's errors differ from one turn to the next.
 */
export class Trial {
  readonly opening: Order;
  readonly #lookout: Lookout;
  readonly #turn: Order[];
  readonly #firstFuture: number;
  readonly #futures: { readonly line: LineOfPlay; judged: number }[] = [];

  constructor(lookout: Lookout, opening: Order, firstFuture: number) {
    this.opening = opening;
    this.#lookout = lookout;
    this.#turn = [opening];
    this.#firstFuture = firstFuture;
  }

  /** How things look after the opening alone. */
  glance(): number {
    return tempered(new LineOfPlay(this.#lookout, this.#turn, this.#firstFuture - 1).worthAfter(0));
  }

  #marksIn(nth: number, turns: number): number[] {
    this.#futures[nth] ??= {
      line: new LineOfPlay(this.#lookout, this.#turn, this.#firstFuture + nth),
      judged: TO_THE_REPLY - 1,
    };
    const future = this.#futures[nth];
    const marks: number[] = [];
    while (future.judged < turns) marks.push(tempered(future.line.worthAfter(++future.judged)));
    return marks;
  }

  run(heat: number): Showing {
    const before = this.#lookout.work;
    const marks =
      FIRST_HEATS[heat]?.flatMap((turns, nth) => this.#marksIn(nth, turns)) ??
      this.#marksIn(this.#futures.length, LONGEST);
    return { marks, work: this.#lookout.work - before };
  }
}
