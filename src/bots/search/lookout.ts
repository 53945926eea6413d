import type { Order } from '../../rules/orders.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { refusalOf } from '../../rules/referee.ts';
import { NEIGHBOURS } from '../aims.ts';
import { canWait, captainsOrder, proposals, WEIGHED } from '../captain.ts';
import { END_TURN } from '../make-bot.ts';
import { Memory } from '../memory.ts';
import { type Design, type Outlook, outlookOf } from '../outlook.ts';
import { type Verdict, weighUnit } from '../weigh.ts';
import { CAPTAINS_WEIGHTS } from '../weights.ts';
import type { Fighting } from './assets.ts';
import { balanceOf, type Evaluation, evaluate } from './evaluation.ts';

/** What each step costs, as a share of a captain's order. They were fitted to timings with 10 to 200 units. */
const WORK = { option: 0.05, design: 0.06, order: 0.05, unitInOrder: 0.0015, unitJudged: 0.012 };

/** One side's look ahead from one position. All its lines share what any of them has worked out. */
export class Lookout {
  readonly position: Position;
  readonly side: string;
  readonly #evaluation: Evaluation;
  readonly #designs = new Memory<Design>('prospects');
  readonly #fighting = new Memory<Fighting>('prospects');
  readonly #verdicts = new Memory<Verdict>('threats');
  #options = 0;
  #orders = 0;
  #judged = 0;

  constructor(position: Position, side: string, evaluation: Evaluation) {
    this.position = position;
    this.side = side;
    this.#evaluation = evaluation;
  }

  /** All that it has done so far, counted in a captain's orders. */
  get work(): number {
    const { length } = this.position.units;
    const enemies = Math.min(1, length / (2 * NEIGHBOURS));
    const weighing = enemies * (this.#options * WORK.option + (this.#designs.size + this.#fighting.size) * WORK.design);
    return weighing + this.#orders * (WORK.order + length * WORK.unitInOrder) + this.#judged * length * WORK.unitJudged;
  }

  readonly #weigh = (outlook: Outlook, unit: Unit): Verdict =>
    this.#verdicts.recall(outlook.position, unit, () => {
      const verdict = weighUnit(outlook, unit);
      this.#options += verdict.options.length;
      return verdict;
    });

  /** Nearly always what a captain would order, though it weighs again only the units whose surroundings have changed. */
  captainsOrder(position: Position): Order {
    this.#orders++;
    const [first] = proposals(outlookOf(position, CAPTAINS_WEIGHTS, this.#designs), WEIGHED, this.#weigh);
    const order = !first || canWait(position, first) ? END_TURN : first.best.choice.order;
    return refusalOf(position, order) ? captainsOrder(position, CAPTAINS_WEIGHTS) : order;
  }

  /** The logarithm of the side's odds in a position. `luck` is the lead that it owes to the dice, and is left out. */
  worthOf(position: Position, luck: number): number {
    this.#judged++;
    return evaluate(this.#evaluation, balanceOf(position, this.side, this.#fighting), luck);
  }
}
