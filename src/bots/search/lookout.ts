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

/** What each step costs, as a share of a captain's order. They were set by timing battles of 6 to 200 units. */
const WORK = { option: 0.05, design: 0.06, order: 0.05, unitInOrder: 0.0012, unitJudged: 0.009 };
/** The share of weighing an option that takes as long however few the enemies are. */
const OWN_SHARE = 0.3;
/** Among more units than this, everything is dearer still. */
const VAST = 105;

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
    const crowd = OWN_SHARE + (1 - OWN_SHARE) * Math.min(1, length / (2 * NEIGHBOURS));
    const weighing = this.#options * WORK.option + (this.#designs.size + this.#fighting.size) * WORK.design;
    const playing = this.#orders * (WORK.order + length * WORK.unitInOrder) + this.#judged * length * WORK.unitJudged;
    return (weighing * crowd + playing) * Math.max(1, length / VAST);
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
