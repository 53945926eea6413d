import type { Stream } from '../dice/seeded.ts';
import type { Order } from '../rules/orders.ts';
import { type Position, playerOf } from '../rules/position.ts';
import type { Bot } from './bot.ts';
import { captainsOrder } from './captain.ts';
import { END_TURN, makeBot } from './make-bot.ts';
import { outlookOf } from './outlook.ts';
import { generalsDeployment } from './search/deployment.ts';
import { balanceOf, type Evaluation, evaluate } from './search/evaluation.ts';
import { FITTED_EVALUATION } from './search/fitted.ts';
import { LineOfPlay } from './search/line-of-play.ts';
import { Lookout } from './search/lookout.ts';
import { type Runner, race } from './search/race.ts';
import { Trial, tempered } from './search/trial.ts';
import { type Budget, openingsOf } from './search/turns.ts';
import { CAPTAINS_WEIGHTS, type Weights } from './weights.ts';

/** What a general is built from. */
export interface Staff {
  readonly budget: Budget;
  /** By which it picks the orders that are worth trying. */
  readonly weights: Weights;
  /** By which it judges where they lead. */
  readonly evaluation: Evaluation;
}

export const GENERALS_STAFF: Staff = {
  budget: { work: 230, units: 5, orders: 16 },
  // More patient than a captain.
  weights: { ...CAPTAINS_WEIGHTS, shooting: 1.25, progress: 0.17, replyNow: 1, replyLater: 0.7, support: 0.025 },
  evaluation: FITTED_EVALUATION,
};

/** How much a captain's rating counts beside the lines played. It knows more of objectives and defences than they do. */
const TRUST = { open: 0.4, aims: 0.7 };
/** Past these odds, as a logarithm, the battle is as good as decided and a captain can finish it. */
const DECIDED = 4.5;
/** The share of the work that may go to glancing at each opening. */
const GLANCING = 0.2;
/** The share of its work that it does for a battle's first order, and adds for each next: the engine has yet to be compiled. */
const WARMING = 0.25;
/** The share of its work that it does when the battle is nearly decided. */
const LEAST_WORK = 0.25;

/** A line ends too soon to show all that holding back gains. */
const HOLDING_BACK = 0.2;

/** Tries whole turns, and the enemy's reply to each, in the same imagined futures. It gives the first order of the best. */
function generalsOrder(position: Position, chance: Stream, { budget, weights, evaluation }: Staff): Order {
  const { side } = playerOf(position, position.toAct ?? '');
  const balance = balanceOf(position, side);
  const outlook = outlookOf(position, weights);
  const doubt = 1 - Math.abs(evaluate(evaluation, balance)) / DECIDED;
  if (outlook.goaded || doubt < 0) return captainsOrder(position, CAPTAINS_WEIGHTS);
  const openings = openingsOf(outlook, budget).sort((a, b) => a.behind - b.behind);
  if (openings.length === 1) return openings[0]?.order as Order;
  const step = outlook.scales.army / 100;
  const perPoint = (evaluate(evaluation, balance, -step) - evaluate(evaluation, balance, step)) / (2 * step);
  const { victory, players } = position.scenario;
  const trust = victory.kind === 'break' && !players.some(({ defends }) => defends) ? TRUST.open : TRUST.aims;
  const given = position.units.filter((unit) => unit.side === side && unit.activated).length;
  const warmth = position.round === 1 ? WARMING * (1 + given) : 1;
  const work = budget.work * Math.min(1, warmth, LEAST_WORK + doubt);
  const lookout = new Lookout(position, side, evaluation);
  const future = 4 * chance.integer(0, 0xffff);
  const trials: Runner<Trial>[] = [];
  for (const { order, behind } of openings) {
    if (trials.length >= 2 && lookout.work >= work * GLANCING) break;
    const turn = [order];
    const lineIn = (nth: number): LineOfPlay => new LineOfPlay(lookout, turn, future + nth);
    const handicap = behind * perPoint * trust - (order === END_TURN ? HOLDING_BACK : 0);
    trials.push({ entry: new Trial(lookout, order, lineIn), handicap, glance: tempered(lineIn(-1).worthAfter(0)) });
  }
  return race(trials, work - lookout.work, (trial, heat) => trial.run(heat)).order;
}

export function makeGeneral(staff: Staff): Bot {
  return makeBot(
    'general',
    (position, chance) => generalsOrder(position, chance, staff),
    (position, chance, leaveAlone) => generalsDeployment(position, chance, leaveAlone, staff),
  );
}

export const general: Bot = makeGeneral(GENERALS_STAFF);
