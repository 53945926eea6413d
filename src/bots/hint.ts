import { seededStream } from '../dice/seeded.ts';
import { gapToPoint } from '../geometry/space.ts';
import { arcOf, eyeOf, faceOf } from '../rules/arcs.ts';
import { isEngaged } from '../rules/engaged.ts';
import type { Face } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import { type Position, type Unit, unitOf } from '../rules/position.ts';
import { isOnHill } from '../rules/sight.ts';
import { oddsOfPlan } from '../tactics/odds.ts';
import { markerFor, nearestEnemy } from './aims.ts';
import { captainsProposal, type Proposal } from './captain.ts';
import { deployOrder } from './deploy.ts';
import { END_TURN } from './make-bot.ts';
import { unitAfter } from './march.ts';
import { type Role, roleOf } from './roles.ts';

/** One reason for an order, as a value. `other` is a unit's id. The words come from `language/hints.ts`. */
export type HintReason =
  | { readonly why: 'post'; readonly role: Role }
  | { readonly why: 'losses'; readonly other: string; readonly figures: number }
  | { readonly why: 'wounds'; readonly other: string; readonly damage: number }
  | { readonly why: 'breaks'; readonly other: string; readonly chance: number }
  | { readonly why: 'rallies' | 'steadies'; readonly chance: number }
  | { readonly why: 'flank' | 'sets-up'; readonly other: string; readonly face: Face }
  | {
      readonly why:
        | 'gangs-up'
        | 'duel'
        | 'heals'
        | 'strengthens'
        | 'hinders'
        | 'shelters'
        | 'faces'
        | 'escapes'
        | 'screens'
        | 'advances'
        | 'risks';
      readonly other: string;
    }
  | {
      readonly why:
        | 'no-room'
        | 'arrives'
        | 'holds-back'
        | 'holds'
        | 'marker'
        | 'commands'
        | 'hill'
        | 'flees'
        | 'leaves'
        | 'blinds';
    };

/** What the captain would do, and why. It is plain data. */
export interface Hint {
  readonly order: Order;
  /** The weightiest first; never empty. */
  readonly reasons: readonly HintReason[];
}

/** A smaller chance is not worth a mention. */
const NOTABLE = 0.1;

type Maybe = HintReason | false | undefined;

function forBlow(position: Position, { best: { choice } }: Proposal): Maybe[] {
  const { plan } = choice;
  const odds = oddsOfPlan(position, plan);
  const other = odds.unit;
  const target = unitOf(position, other);
  const figures = odds.figuresLost.reduce((sum, chance, lost) => sum + chance * lost, 0);
  const chance = odds.destroyed + (target.morale === 'routed' ? 0 : odds.routed);
  const facts = plan.type === 'fight' ? plan.melee.facts : undefined;
  return [
    facts && target.formation === 'formed' && facts.against !== 'front' && { why: 'flank', other, face: facts.against },
    plan.type === 'fight' && plan.contact !== null && isEngaged(position, target) && { why: 'gangs-up', other },
    facts?.duel && { why: 'duel', other },
    figures >= 1.05 ? { why: 'losses', other, figures } : { why: 'wounds', other, damage: odds.meanDamage },
    chance >= NOTABLE && { why: 'breaks', other, chance },
  ];
}

function forRegroup(position: Position, { best: { choice } }: Proposal): Maybe[] {
  const { plan } = choice;
  if (plan.type !== 'regroup') return [];
  if (plan.manner === 'flee') return [{ why: 'flees' }];
  const { disordered } = oddsOfPlan(position, plan);
  if (plan.manner === 'rally') return [{ why: 'rallies', chance: disordered }];
  const foe = nearestEnemy(position, plan.unit);
  return [
    plan.turned !== null && foe && { why: 'faces', other: foe.id },
    plan.unit.morale === 'disordered' && { why: 'steadies', chance: 1 - disordered },
  ];
}

function forPlace(position: Position, { best, still }: Proposal, before: Unit, after: Unit): Maybe[] {
  const { quarry, screened, choice } = best;
  const marker = markerFor(position, before);
  const moved = after.space !== before.space;
  const nearer =
    marker &&
    gapToPoint(after.space, marker) <= Math.max(position.rules.objectiveRange, gapToPoint(before.space, marker) - 1);
  const face = quarry?.formation === 'formed' ? faceOf(arcOf(quarry.space, eyeOf(after))) : 'front';
  const peaceful = choice.plan.type === 'move' || choice.plan.type === 'regroup';
  return [
    nearer && { why: 'marker' },
    moved && peaceful && still.threat && best.threat !== still.threat && { why: 'escapes', other: still.threat.id },
    moved && screened && { why: 'screens', other: screened.id },
    moved && isOnHill(position, after) && !isOnHill(position, before) && { why: 'hill' },
    peaceful && quarry && before.morale !== 'routed' && { why: 'sets-up', other: quarry.id, face },
  ];
}

function forOrder(position: Position, proposal: Proposal): Maybe[] {
  const { plan } = proposal.best.choice;
  if (plan.type === 'heal') return [{ why: 'heals', other: plan.target.id }];
  if (plan.type === 'boon') return [{ why: 'strengthens', other: plan.target.id }];
  if (plan.type === 'fog') return [{ why: 'blinds' }];
  if (plan.type === 'hex') return [{ why: 'hinders', other: oddsOfPlan(position, plan).unit }];
  if (plan.type === 'join') return [{ why: 'shelters', other: plan.target.id }];
  if (plan.type === 'leave') return [{ why: 'leaves' }];
  if (plan.type === 'regroup') return forRegroup(position, proposal);
  if (plan.type !== 'move') return forBlow(position, proposal);
  return [roleOf(plan.unit) === 'leader' && { why: 'commands' }];
}

function reasonsFor(position: Position, proposal: Proposal): HintReason[] {
  const { choice, threat } = proposal.best;
  const { plan } = choice;
  const after = unitAfter(plan);
  const all = [...forOrder(position, proposal), ...forPlace(position, proposal, plan.unit, after)];
  const reasons = all.filter((reason) => !!reason);
  if (reasons.length === 0) {
    const foe = plan.type === 'move' && nearestEnemy(position, after);
    reasons.push(foe ? { why: 'advances', other: foe.id } : { why: 'holds' });
  }
  // That the unit it attacks will hit back goes without saying.
  if (threat && !(plan.type === 'fight' && plan.melee.target === threat))
    reasons.push({ why: 'risks', other: threat.id });
  return reasons;
}

function placingHint(position: Position): Hint {
  const order = deployOrder(position, seededStream('hint'));
  if (order.type !== 'deploy') return { order, reasons: [{ why: order.type === 'takeUp' ? 'no-room' : 'holds' }] };
  const role = roleOf(unitOf(position, order.unit));
  return { order, reasons: [position.stage === 'arrival' ? { why: 'arrives' } : { why: 'post', role }] };
}

/** What the captain would do as the player to act, and why. */
export function hintFor(position: Position): Hint {
  if (position.stage === 'deployment' || position.stage === 'arrival') return placingHint(position);
  const proposal = position.stage === 'activation' ? captainsProposal(position) : undefined;
  if (!proposal) return { order: END_TURN, reasons: [{ why: 'holds-back' }] };
  return { order: proposal.best.choice.order, reasons: reasonsFor(position, proposal) };
}
