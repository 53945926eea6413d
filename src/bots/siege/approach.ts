import { clamp, distance, type Pose, poseAt, shifted } from '../../geometry/point.ts';
import { aheadOf, gap, movedTo, poseOf, rightOf, type Space, segmentCrossesSpace } from '../../geometry/space.ts';
import { normalFacing, turnBetween } from '../../geometry/trigonometry.ts';
import type { Step } from '../../rules/orders.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { isRefusal } from '../../rules/refusal.ts';
import type { Work } from '../../rules/siege/fortification.ts';
import { moveAllowance, stride } from '../../rules/steps.ts';
import { freeRun } from '../../tactics/free-run.ts';
import { isNearObstacle, routeLength } from '../../tactics/routes.ts';
import { goTo } from '../errands.ts';
import { affordable, type Choice, choiceOf, moving } from '../march.ts';
import { cheapest } from './walls.ts';

/** Further aside than this, a formed unit marches to its place rather than edge there. */
const MOST_ASIDE = 4;
const MOST_WHEEL = 50;
const LEAST_STEP = 0.05;
/** A machine will go this much out of its way rather than fill a ditch. */
const DETOUR = 8;

/** A machine that has come up to a ditch across its way fills it. */
function overTheDitch(position: Position, unit: Unit, work: Work): Choice | undefined {
  const { centre } = unit.space;
  const ditch = cheapest(position.terrain.works, ({ kind, fallen, space }) =>
    kind === 'ditch' && !fallen && segmentCrossesSpace(centre, work.space, space) ? gap(unit.space, space) : Infinity,
  );
  const foot = shifted(work.space, 0, 1 + unit.space.depth / 2);
  if (!ditch || (work.kind === 'gate' && routeLength(position, unit, foot) < distance(centre, foot) + DETOUR))
    return undefined;
  return (
    choiceOf(position, { type: 'batter', unit: unit.id, target: ditch.id }) ??
    upTo(position, unit, ditch, footOf(position))
  );
}

/** Wheels parallel to a pose, then edges and advances toward it as far as its move allows. */
function dressing(position: Position, unit: Unit, berth: Pose, sidestepFirst: boolean): Choice | undefined {
  const { rules } = position;
  const steps: Step[] = [];
  let space: Space = unit.space;
  let budget = moveAllowance(position, unit);
  const take = (step: Step): void => {
    const next = stride(position, unit, space, step);
    if (isRefusal(next) || next.cost < LEAST_STEP || next.cost > budget + 0.005) return;
    steps.push(step);
    space = next.space;
    budget -= next.cost;
  };
  const sidestep = (): void => {
    const aside = rightOf(space, berth);
    const most = affordable(
      position,
      unit,
      space,
      normalFacing(space.facing + Math.sign(aside) * 90),
      Math.abs(aside),
      budget / rules.sidestepCost,
    );
    take({ sidestep: Math.sign(aside) * most });
  };
  take({ wheel: turnBetween(space.facing, berth.facing) });
  if (space.facing !== berth.facing) return undefined;
  if (sidestepFirst) sidestep();
  const run = freeRun(position, unit, space, Math.max(0, aheadOf(space, berth) - space.depth / 2));
  take({ advance: affordable(position, unit, space, space.facing, run, budget / rules.advanceCost) });
  if (!sidestepFirst) sidestep();
  return steps.length > 0 ? moving(position, unit, steps) : undefined;
}

/** A siege tower keeps to the end of a section that is away from the next, which leaves the foot room beside it. */
function outOfTheLine({ terrain }: Position, work: Work): number {
  const next = cheapest(terrain.works, (each) =>
    each !== work && each.kind === work.kind ? distance(each.space, work.space) : Infinity,
  );
  return next ? -rightOf(work.space, next.space) : work.space.width;
}

/** Toward a pose so many inches out from a section, square to it: a block that comes in askew jams against the walls. */
export function upTo(position: Position, unit: Unit, work: Work, inches: number): Choice | undefined {
  const { space } = unit;
  const most = Math.max(0, (work.space.width - space.width) / 2 - 0.1);
  const outer = shifted(
    work.space,
    clamp(unit.effects.liftsTroops ? outOfTheLine(position, work) : rightOf(work.space, space.centre), -most, most),
    inches,
  );
  const berth = movedTo(space, poseAt(outer, normalFacing(outer.facing + 180)));
  const watch = shifted(berth, 0, 10);
  const march = (): Choice | undefined => goTo(position, unit, berth.centre, watch);
  if (unit.formation === 'unformed') return moving(position, unit, [{ to: poseOf(berth) }]) ?? march();
  const isInLine = Math.abs(rightOf(berth, space.centre)) <= MOST_ASIDE && aheadOf(berth, space.centre) < space.depth;
  // A block with a corner against a wall has no room to turn until it steps back.
  if (!isInLine)
    return march() ?? (isNearObstacle(position, unit, space, 0.5) ? moving(position, unit, [{ back: 2 }]) : undefined);
  const turning = (): Choice | undefined =>
    space.facing === berth.facing
      ? undefined
      : choiceOf(position, { type: 'regroup', unit: unit.id, facing: berth.facing });
  const isNear = distance(space, berth) <= moveAllowance(position, unit);
  const dressed = (first: boolean): Choice | undefined => dressing(position, unit, berth, first);
  const isAskew = Math.abs(turnBetween(space.facing, berth.facing)) > MOST_WHEEL;
  return (
    (isAskew ? turning() : undefined) ??
    dressed(isNear) ??
    dressed(!isNear) ??
    turning() ??
    (distance(space, berth) > 1 ? march() : undefined)
  );
}

function footOf({ rules }: Position): number {
  return (rules.keepAway + rules.wallFoot) / 2;
}

/** A move toward the foot of a section. */
export function toTheFoot(position: Position, unit: Unit, work: Work): Choice | undefined {
  return (
    (unit.effects.isMachine ? overTheDitch(position, unit, work) : undefined) ??
    upTo(position, unit, work, footOf(position))
  );
}
