import { clamp, type Point, poseAt, shifted } from '../../../geometry/point.ts';
import { gap, rightOf } from '../../../geometry/space.ts';
import { normalFacing } from '../../../geometry/trigonometry.ts';
import { judgeAction } from '../../../rules/actions.ts';
import type { BatterOrder, ClimbOrder, Step } from '../../../rules/orders.ts';
import { type Position, type Unit, unitOf } from '../../../rules/position.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import type { BatterPlan } from '../../../rules/siege/batter.ts';
import { bitesOf } from '../../../rules/siege/blows.ts';
import type { ClimbPlan } from '../../../rules/siege/climb.ts';
import { footingOf, isInside } from '../../../rules/siege/footing.ts';
import { isBarrier, isWall, type Work } from '../../../rules/siege/fortification.ts';
import { actionAllowance, moveAllowance } from '../../../rules/steps.ts';
import { planMove } from '../../../tactics/planner.ts';
import { workAt } from '../../table/siege/marks.ts';
import { type Draft, moveOf, stepsOf } from '../drafts.ts';

export type SiegeDraft = ClimbOrder | BatterOrder;

export function isSiegeDraft(draft: Draft | undefined): draft is SiegeDraft {
  return draft?.type === 'climb' || draft?.type === 'batter';
}

/** The steps that bring a unit square to the foot of a work, or as near as it can get. */
function stepsToFoot(position: Position, unit: Unit, { space }: Work, allowance: number): readonly Step[] {
  const { keepAway, wallFoot } = position.rules;
  const most = Math.max(0, (space.width - unit.space.width) / 2);
  const out = (keepAway + wallFoot) / 2 + (unit.formation === 'formed' ? 0 : unit.space.depth / 2);
  const foot = shifted(space, clamp(rightOf(space, unit.space.centre), -most, most), out);
  return planMove(position, unit, poseAt(foot, normalFacing(foot.facing + 180)), allowance).steps;
}

/** What a unit might do about a work, the likeliest first. */
function ordersAt(position: Position, draft: Draft, work: Work): SiegeDraft[] {
  const unit = unitOf(position, draft.unit);
  const climb: ClimbOrder = { type: 'climb', unit: unit.id, target: work.id };
  const batter: BatterOrder = { type: 'batter', unit: unit.id, target: work.id, steps: stepsOf(draft) };
  const isOwn = work.side === unit.side && work.kind !== 'bridge';
  if (work.height === 0) return isOwn ? [] : [batter];
  if (isInside(work, footingOf(position, unit).standpoint)) return work.kind === 'gate' && !isOwn ? [batter] : [climb];
  if (isOwn || !isBarrier(work)) return [];
  const { near, far } = bitesOf(unit, work, position.rules);
  return isWall(work) && (near + far === 0 || !unit.effects.breaksWalls) ? [climb, batter] : [batter];
}

export interface SiegeOption {
  readonly draft: SiegeDraft;
  readonly plan: ClimbPlan | BatterPlan;
}

function legal(position: Position, drafts: readonly SiegeDraft[]): SiegeOption[] {
  return drafts.flatMap((draft) => {
    const plan = judgeAction(position, draft);
    return !isRefusal(plan) && 'work' in plan ? { draft, plan } : [];
  });
}

/** All that the unit can do about the works, nearest first. */
export function siegeOptionsOf(position: Position, draft: Draft): SiegeOption[] {
  if (draft.type === 'deploy') return [];
  const unit = unitOf(position, draft.unit);
  return position.terrain.works
    .toSorted((a, b) => gap(unit.space, a.space) - gap(unit.space, b.space))
    .flatMap((work) => legal(position, ordersAt(position, draft, work)))
    .filter(({ plan }) => plan.type !== 'climb' || plan.walk.cost > 0.01);
}

/**
 * The draft as it would be if the wall, tower or gate at a point were picked: a legal order, a move to its foot, or the
 * order whose refusal says why not. Undefined if the point is only ground to this unit.
 */
export function aimedAtWork(position: Position, draft: Draft, point: Point): Draft | undefined {
  const work = workAt(position, point);
  if (!work || !isBarrier(work) || ['deploy', 'power', 'leave', 'regroup'].includes(draft.type)) return undefined;
  const unit = unitOf(position, draft.unit);
  const orders = work.kind === 'gate' && work.side === unit.side ? [] : ordersAt(position, draft, work);
  const [option] = legal(position, orders);
  if (option || orders.length === 0 || isInside(work, footingOf(position, unit).standpoint)) return option?.draft;
  if (gap(unit.space, work.space) <= position.rules.wallFoot) return orders[0];
  const blow = moveOf(draft, stepsToFoot(position, unit, work, actionAllowance(position, unit)));
  const [stepped] = legal(position, ordersAt(position, blow, work));
  if (stepped || (unit.effects.isMachine && unit.creature.ranged)) return stepped?.draft ?? orders[0];
  return moveOf(draft, stepsToFoot(position, unit, work, moveAllowance(position, unit)));
}
