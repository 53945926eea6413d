import { distance } from '../../geometry/point.ts';
import { turnBetween } from '../../geometry/trigonometry.ts';
import type { Order } from '../../rules/orders.ts';
import { routeOf } from '../../tactics/routes.ts';
import { nearestEnemy } from '../aims.ts';
import { canWait, type Proposal, proposals } from '../captain.ts';
import { generalsCandidates } from '../finesse.ts';
import { END_TURN } from '../make-bot.ts';
import { type Choice, unitAfter } from '../march.ts';
import type { Outlook } from '../outlook.ts';
import { canHoldBack } from '../sergeant.ts';
import { type Weighed, weighUnit } from '../weigh.ts';

// The orders with which a general tries opening a turn.

/** An order with which to open a turn, and how far behind its own choice a captain rates it, in army points. */
export interface Opening {
  readonly order: Order;
  readonly behind: number;
}

/** How much a general may think about one order. It is counted in work, so that it plays alike on every machine. */
export interface Budget {
  /** As much as a captain does for so many orders. */
  readonly work: number;
  /** The units whose options it weighs. */
  readonly units: number;
  /** The orders that it tries for the most urgent of them. The others get half as many. */
  readonly orders: number;
}

/** An order that a captain rates this share of the army below its best is not tried. */
const HOPELESS = 0.07;
/** The lines that are played can see past a detour of fewer inches than this. */
const FAR_ROUND = 4;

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

/** The first steps of a way round an obstacle look poor to any search, but nothing else gets there. */
function isGoingRound({ position }: Outlook, { choice: { plan } }: Weighed): boolean {
  const foe = nearestEnemy(position, plan.unit);
  if ((plan.type !== 'move' && plan.type !== 'regroup') || !foe) return false;
  const { straight, length, via } = routeOf(position, plan.unit, foe);
  return !straight && (via.defile === true || length > distance(plan.unit.space.centre, foe.space.centre) + FAR_ROUND);
}

/** The distinct orders of the most urgent units, any attack that pins, and holding back. */
export function openingsOf(outlook: Outlook, budget: Budget): Opening[] {
  const { position, scales } = outlook;
  const all = proposals(outlook, budget.units, (_, unit) => weighUnit(outlook, unit, generalsCandidates));
  const [first] = all;
  if (!first) return [{ order: END_TURN, behind: 0 }];
  // Far from the enemy, it matters little who marches first.
  if (all.every(({ options }) => options.length === 1))
    return [{ order: canWait(position, first) ? END_TURN : first.best.choice.order, behind: 0 }];
  const openings = all.flatMap((proposal): Opening[] => {
    const { options, best, urgency } = proposal;
    if (proposal !== first && best.choice.plan.unit.morale === 'routed') return [];
    const most = isGoingRound(outlook, best) ? 1 : proposal === first ? budget.orders : budget.orders / 2;
    const kept: Weighed[] = [];
    const keep = (option: Weighed | undefined): void => {
      if (!option || best.score - option.score > scales.army * HOPELESS) return;
      if (!kept.some((each) => isMuchTheSame(each, option))) kept.push(option);
    };
    for (const option of options) if (kept.length < most) keep(option);
    keep(pinBy(proposal, all));
    const late = (first.urgency - urgency) / 2;
    return kept.map(({ choice, score }) => ({ order: choice.order, behind: best.score - score + late }));
  });
  if (canHoldBack(position))
    openings.push({ order: END_TURN, behind: canWait(position, first) ? -1 : Math.max(1, first.urgency) });
  return openings;
}
