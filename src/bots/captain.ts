import { distance } from '../geometry/point.ts';
import { waitingUnits } from '../rules/census.ts';
import type { Order } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { nearestEnemy } from './aims.ts';
import type { Bot } from './bot.ts';
import { END_TURN, makeBot } from './make-bot.ts';
import { designOf, type Outlook, outlookOf } from './outlook.ts';
import { canHoldBack } from './sergeant.ts';
import { type Verdict, type Weighed, weighUnit, withExactOdds } from './weigh.ts';
import { CAPTAINS_WEIGHTS, type Weights } from './weights.ts';

/** Of a large army, only the units nearest the enemy are looked at, and only the most pressed of those are weighed. */
const LOOKED_AT = 10;
export const WEIGHED = 3;

/** A unit's options, and how much it loses by not acting now. */
export interface Proposal extends Verdict {
  readonly best: Weighed;
  readonly urgency: number;
}

function pressed(outlook: Outlook, most: number): Unit[] {
  const { position } = outlook;
  const near = waitingUnits(position, position.toAct ?? '')
    .map((unit) => {
      const foe = nearestEnemy(position, unit);
      return { unit, foe, apart: foe ? distance(unit.space.centre, foe.space.centre) : 0 };
    })
    .sort((a, b) => a.apart - b.apart)
    .slice(0, LOOKED_AT);
  const claims = near.map(({ unit, foe, apart }) => {
    const theirs = foe && designOf(outlook, foe);
    const threat = theirs?.target === unit && !foe?.activated ? theirs.best : 0;
    // The routed go last, so that a commander has had time to reach them.
    return { unit, claim: unit.morale === 'routed' ? -1000 : designOf(outlook, unit).best + threat / 2 - apart / 100 };
  });
  return claims
    .sort((a, b) => b.claim - a.claim)
    .slice(0, most)
    .map(({ unit }) => unit);
}

function urgencyOf(weights: Weights, best: Weighed, still: Weighed): number {
  const { plan } = best.choice;
  if (plan.unit.morale === 'routed') return -1000;
  // A charge may be gone by the next turn; a melee or a target to shoot at will mostly still be there.
  const fleeting = plan.type === 'fight' ? (plan.contact ? 1 : weights.haste) : plan.type === 'volley' ? 0.5 : 0.8;
  return best.gain * fleeting + (still.danger - best.danger) * weights.relief + (best.score - still.score) * 0.05;
}

/** The options of the units that most need an order, most urgent first. */
export function proposals(
  outlook: Outlook,
  most: number,
  weigh: (outlook: Outlook, unit: Unit) => Verdict = weighUnit,
): Proposal[] {
  return pressed(outlook, most)
    .map((unit): Proposal => {
      const { options, still } = weigh(outlook, unit);
      const best = options[0] as Weighed;
      return { options, still, best, urgency: urgencyOf(outlook.scales.weights, best, still) };
    })
    .sort((a, b) => b.urgency - a.urgency);
}

/** Whether the order would be as good or better after the enemy has moved. */
export function canWait(position: Position, { best, still }: Proposal): boolean {
  return best.gain <= 0 && best.danger >= still.danger - 0.5 && canHoldBack(position);
}

/** The most urgent unit's best order; nothing, if the captain would rather end the turn. */
export function captainsProposal(
  position: Position,
  weights = CAPTAINS_WEIGHTS,
  weighed = WEIGHED,
): Proposal | undefined {
  const outlook = outlookOf(position, weights);
  const [first] = proposals(outlook, weighed);
  if (!first || canWait(position, first)) return undefined;
  const options = withExactOdds(outlook, first.options);
  return { ...first, options, best: options[0] as Weighed };
}

export function captainsOrder(position: Position, weights: Weights, weighed = WEIGHED): Order {
  return captainsProposal(position, weights, weighed)?.best.choice.order ?? END_TURN;
}

/** Weighs each candidate order by its odds and by the enemy's best reply. */
export function makeCaptain(weights: Weights): Bot {
  return makeBot('captain', (position) => captainsOrder(position, weights));
}

export const captain: Bot = makeCaptain(CAPTAINS_WEIGHTS);
