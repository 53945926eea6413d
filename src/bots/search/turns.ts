import { distance } from '../../geometry/point.ts';
import { turnBetween } from '../../geometry/trigonometry.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import { giveOrder } from '../../rules/referee.ts';
import { canWait, captainsOrder, type Proposal, proposals } from '../captain.ts';
import { END_TURN } from '../make-bot.ts';
import { type Choice, unitAfter } from '../march.ts';
import type { Outlook } from '../outlook.ts';
import { canHoldBack } from '../sergeant.ts';
import { type Weighed, withExactOdds } from '../weigh.ts';
import type { Weights } from '../weights.ts';
import { ImaginedDice } from './imagined-dice.ts';

// The portfolio of whole turns that a general tries.

/** An order with which to open a turn, and how far behind its own choice a captain rates it, in army points. */
export interface Opening {
  readonly order: Order;
  readonly behind: number;
}

/** How much a general may think about one order. It is counted in work, so that it plays alike on every machine. */
export interface Budget {
  /** The orders that it may play ahead. */
  readonly work: number;
  /** The units whose options it weighs. */
  readonly units: number;
  /** The orders that it tries for the most urgent of them. */
  readonly orders: number;
}

/** An order that a captain rates this share of the army below its best is not tried. */
const HOPELESS = 0.05;
/** The units weighed for each later order of a turn. */
const FOLLOWERS = 2;

function targetOf({ order }: Choice): string | undefined {
  return 'target' in order ? order.target : undefined;
}

function isMuchTheSame({ choice: a }: Weighed, { choice: b }: Weighed): boolean {
  if (a.plan.type !== b.plan.type || targetOf(a) !== targetOf(b)) return false;
  const [one, other] = [unitAfter(a.plan).space, unitAfter(b.plan).space];
  return distance(one, other) < 1.5 && Math.abs(turnBetween(one.facing, other.facing)) < 20;
}

/** An attack on an enemy that another of the weighed units could get round: poor alone, perhaps, but it holds the enemy still. */
function pinBy({ options }: Proposal, all: readonly Proposal[]): Weighed | undefined {
  const threatened = (own: Choice): boolean =>
    all.some(({ options: theirs }) =>
      theirs.some(({ choice, quarry }) => {
        const isOther = choice.order.unit !== own.order.unit;
        return isOther && (targetOf(choice) ?? quarry?.id) === targetOf(own) && choice.plan.type !== 'volley';
      }),
    );
  return options.find(
    ({ choice }) => choice.plan.type === 'fight' && choice.plan.contact !== null && threatened(choice),
  );
}

/** The most urgent unit's distinct orders, the best orders of the next, any attack that pins, and holding back. */
export function openingsOf(outlook: Outlook, budget: Budget): Opening[] {
  const { position, scales } = outlook;
  const all = proposals(outlook, budget.units);
  const [first, ...others] = all;
  if (!first) return [{ order: END_TURN, behind: 0 }];
  // Far from the enemy, it matters little who marches first.
  if (all.every(({ options }) => options.length === 1))
    return [{ order: canWait(position, first) ? END_TURN : first.best.choice.order, behind: 0 }];
  const options = withExactOdds(outlook, first.options);
  const kept: { option: Weighed; behind: number }[] = [];
  const keep = (option: Weighed | undefined, top: Weighed, late: number): void => {
    if (!option || top.score - option.score > scales.army * HOPELESS) return;
    const isKnown = kept.some(
      (each) => each.option.choice.order.unit === option.choice.order.unit && isMuchTheSame(each.option, option),
    );
    if (!isKnown) kept.push({ option, behind: top.score - option.score + late });
  };
  for (const option of options) if (kept.length < budget.orders) keep(option, options[0] as Weighed, 0);
  keep(pinBy(first, all), first.best, 0);
  for (const [nth, other] of others.entries()) {
    if (other.best.choice.plan.unit.morale === 'routed') continue;
    const late = 1 + (first.urgency - other.urgency) / 2;
    if (nth < 2) keep(other.best, other.best, late);
    keep(pinBy(other, all), other.best, late);
  }
  const openings = kept.map(({ option, behind }): Opening => ({ order: option.choice.order, behind }));
  if (canHoldBack(position))
    openings.push({ order: END_TURN, behind: canWait(position, first) ? -1 : Math.max(1, first.urgency) });
  return openings;
}

/** The whole turn that begins with an order. Each later order is weighed where the earlier ones leave the table. */
export function turnFrom(start: Position, opening: Order, weights: Weights, future: number): Order[] {
  const dice = new ImaginedDice(future, start.players.length);
  const turn = [opening];
  for (let position = start, order = opening; ; turn.push(order)) {
    dice.beginOrder(position.round);
    const outcome = giveOrder(position, order, dice);
    if (outcome.kind !== 'done') return turn;
    position = outcome.position;
    const { stage, round, phase, toAct } = position;
    if (stage !== 'activation' || round !== start.round || phase !== start.phase || toAct !== start.toAct) return turn;
    order = captainsOrder(position, weights, FOLLOWERS);
  }
}
