import type { Stream } from '../dice/seeded.ts';
import type { Order } from '../rules/orders.ts';
import { type Position, playerOf } from '../rules/position.ts';
import type { Bot } from './bot.ts';
import { captainsOrder } from './captain.ts';
import { makeBot } from './make-bot.ts';
import { outlookOf } from './outlook.ts';
import { generalsDeployment } from './search/deployment.ts';
import { balanceOf, type Evaluation, evaluate } from './search/evaluation.ts';
import { FITTED_EVALUATION } from './search/fitted.ts';
import { race } from './search/race.ts';
import { lookoutFor, rollOut } from './search/rollout.ts';
import { type Budget, openingsOf, turnFrom } from './search/turns.ts';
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
  budget: { work: 6500, units: 4, orders: 5 },
  weights: CAPTAINS_WEIGHTS,
  evaluation: FITTED_EVALUATION,
};

/** How much a captain's rating counts beside the lines played, since sergeants miss threats that a captain sees. */
const TRUST = 0.5;
/** Past these odds, as a logarithm, the battle is as good as decided and a captain can finish it. */
const DECIDED = 5;
/** Among more units than this, weighing them takes half of an order's time, so only a few turns are tried, with half the work. */
const VAST = 60;
const FEW_TURNS = 3;

/** Tries whole turns in the same imagined futures, and gives the first order of the best. */
export function generalsOrder(position: Position, chance: Stream, { budget, weights, evaluation }: Staff): Order {
  const { side } = playerOf(position, position.toAct ?? '');
  const balance = balanceOf(position, side);
  const outlook = outlookOf(position, weights);
  if (outlook.goaded || Math.abs(evaluate(evaluation, balance)) > DECIDED) return captainsOrder(position, weights);
  const isVast = position.units.length > VAST;
  const all = openingsOf(outlook, budget);
  const openings = isVast ? all.toSorted((a, b) => a.behind - b.behind).slice(0, FEW_TURNS) : all;
  if (openings.length === 1) return openings[0]?.order as Order;
  const step = outlook.scales.army / 100;
  const perPoint = (evaluate(evaluation, balance, -step) - evaluate(evaluation, balance, step)) / (2 * step);
  const future = chance.integer(0, 0xffff);
  const turns = openings.map(({ order, behind }) => ({
    entry: turnFrom(position, order, weights, future),
    handicap: behind * perPoint * TRUST,
  }));
  const lookout = lookoutFor(position, side, evaluation);
  return race(turns, isVast ? budget.work / 2 : budget.work, future, (turn, each) =>
    rollOut(lookout, turn, each),
  )[0] as Order;
}

export function makeGeneral(staff: Staff): Bot {
  return makeBot(
    'general',
    (position, chance) => generalsOrder(position, chance, staff),
    (position, chance, leaveAlone) => generalsDeployment(position, chance, leaveAlone, staff),
  );
}

export const general: Bot = makeGeneral(GENERALS_STAFF);
