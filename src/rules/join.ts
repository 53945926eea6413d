import { between, distance, poseAt, TOLERANCE } from '../geometry/point.ts';
import { cornersOf, gap, nearestPointOf, poseOf, type Space, spaceAt } from '../geometry/space.ts';
import { strip } from '../geometry/sweep.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { reform } from './casualties.ts';
import { pathRefusal, pieceCrossed } from './clear-path.ts';
import { isClear, isClearAndAway, setDownRefusal } from './clear-space.ts';
import { isEngaged } from './engaged.ts';
import type { RuleNumbers } from './numbers.ts';
import type { JoinOrder, LeaveOrder } from './orders.ts';
import {
  type Commander,
  type Position,
  type Troops,
  type Unit,
  unitAt,
  unitOf,
  unitWith,
  withUnit,
} from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { emit, type Run } from './run.ts';
import { commanderIdOf, type Leads } from './scenario.ts';
import { wallBetween } from './siege/footing.ts';
import { actionAllowance, takeSteps, type Walk, walkAway } from './steps.ts';
import { unitOnTable } from './target.ts';
import { footprintOf, hasFullRank, isLoneCommander, placeSize, rankLength, trayRefusal } from './tray.ts';
import { asCommander, attachRefusal, commanderAlone } from './troops.ts';

export interface JoinPlan {
  readonly type: 'join';
  readonly unit: Unit;
  readonly walk: Walk;
  readonly target: Unit;
  readonly leads: Leads;
}

export interface LeavePlan {
  readonly type: 'leave';
  readonly unit: Unit;
  readonly walk: Walk;
  readonly commander: Commander;
  readonly spot: Space;
}

function resized(position: Position, unit: Unit, troops: Troops): Space {
  const { width, depth } = footprintOf(troops, position.rules);
  return spaceAt(unit.space, width, depth);
}

function roomRefusal(position: Position, unit: Unit, target: Unit): Refusal | undefined {
  const pair = { unit: unit.id, other: target.id };
  const led = unitWith(target, { commander: asCommander(unit, 'rear') });
  if (trayRefusal(led, position.rules)) return refuse('no-free-place', pair);
  const grown = resized(position, target, led);
  const grows = grown.width !== target.space.width || grown.depth !== target.space.depth;
  const hasRoom = (grows ? isClearAndAway : isClear)(
    withUnit(position, unitWith(unit, { status: 'attached' })),
    target,
    grown,
  );
  return hasRoom ? undefined : refuse('no-room-to-grow', { ...pair, shape: cornersOf(grown) });
}

/** After its steps, the commander pays the gap that is left, as a unit that closes does. */
function touchRefusal(position: Position, walked: Walk, target: Unit): Refusal | undefined {
  const { unit } = walked;
  const { centre } = unit.space;
  const apart = gap(unit.space, target.space);
  if (apart <= TOLERANCE) return undefined;
  const nearest = nearestPointOf(target.space, centre);
  const lane = strip(
    centre,
    between(centre, nearest, Math.min(1, apart / distance(centre, nearest))),
    position.rules.laneWidth,
  );
  const actual =
    walked.cost + apart * (pieceCrossed(unit, lane, position.terrain.difficult) ? position.rules.difficultCost : 1);
  const limit = actionAllowance(position, unit);
  return actual > limit + TOLERANCE
    ? refuse('too-far', { unit: unit.id, actual, limit })
    : pathRefusal(position, unit, lane);
}

export function judgeJoin(position: Position, unit: Unit, order: JoinOrder): JoinPlan | Refusal {
  const target = unitOnTable(position, order.target);
  if (isRefusal(target)) return target;
  const pair = { unit: unit.id, other: target.id };
  if (!isLoneCommander(unit)) return refuse('not-a-lone-commander', pair);
  if (target.player !== unit.player || target === unit) return refuse('not-a-friend', pair);
  if (target.commander) return refuse('has-commander', pair);
  if (target.morale === 'routed' || isEngaged(position, unit) || isEngaged(position, target))
    return refuse('join-unsettled', pair);
  const walked =
    attachRefusal(unit.creature, target) ??
    roomRefusal(position, unit, target) ??
    walkAway(position, unit, order.steps);
  if (isRefusal(walked)) return walked;
  return (
    touchRefusal(position, walked, target) ?? { type: 'join', unit, walk: walked, target, leads: order.leads ?? 'rear' }
  );
}

export function join(run: Run, { unit, walk: walked, target, leads }: JoinPlan): void {
  takeSteps(run, walked);
  emit(run, { type: 'joined', unit: unit.id, target: target.id, leads });
  reform(run, unitOf(run.position, target.id));
}

/** Why a unit cannot spare its commander, wherever it stands. */
export function releaseRefusal(unit: Unit, commander: Commander, rules: RuleNumbers): Refusal | undefined {
  const limit = Math.floor(unit.startingFigures * rules.releaseShare);
  if (rules.releaseShare < 1 && unit.figures > limit && commander.id === commanderIdOf(unit.setup))
    return refuse('leave-too-soon', { unit: unit.id, actual: unit.figures, limit });
  const isNeeded = unit.formation === 'formed' && !hasFullRank(unitWith(unit, { commander: null }), rules);
  return isNeeded ? refuse('leave-breaks-rank', { unit: unit.id }) : undefined;
}

export function judgeLeave(position: Position, unit: Unit, order: LeaveOrder): LeavePlan | Refusal {
  const { rules } = position;
  const { commander } = unit;
  if (!commander) return refuse('no-commander', { unit: unit.id });
  if (isEngaged(position, unit)) return refuse('engaged-cannot', { unit: unit.id });
  const kept = releaseRefusal(unit, commander, rules);
  if (kept) return kept;
  if (!Number.isInteger(order.at.facing) || !Number.isFinite(order.at.x + order.at.y))
    return refuse('bad-step', { unit: unit.id });
  const walked = walkAway(position, unit, order.steps);
  if (isRefusal(walked)) return walked;
  const place = placeSize(commander.creature.size, rules);
  const spot = spaceAt(poseAt(order.at, normalFacing(order.at.facing)), place, place);
  const actual = gap(walked.unit.space, spot);
  const limit = commander.creature.speed;
  if (actual > limit + TOLERANCE)
    return refuse('leave-too-far', { unit: unit.id, actual, limit, shape: cornersOf(spot) });
  const wall = wallBetween(position, walked.unit, commander, spot);
  if (wall) return refuse('path-through-terrain', { unit: unit.id, work: wall.work, shape: cornersOf(spot) });
  const troops = unitWith(unit, { commander: null });
  const after = withUnit(position, unitAt(troops, resized(position, walked.unit, troops)));
  const refusal = setDownRefusal(
    after,
    unitWith(unit, { ...commanderAlone(unit, commander, 1), id: commander.unit }),
    spot,
  );
  return refusal ? { ...refusal, unit: unit.id } : { type: 'leave', unit, walk: walked, commander, spot };
}

export function leave(run: Run, { unit, walk: walked, commander, spot }: LeavePlan): void {
  const files = rankLength(commander.creature.size, run.position.rules);
  takeSteps(run, walked);
  emit(run, {
    type: 'left',
    unit: unit.id,
    commander: commander.unit,
    at: poseOf(spot),
    files,
    width: spot.width,
    depth: spot.depth,
  });
  reform(run, unitOf(run.position, unit.id));
}
