import { distance, type Point, type Pose, poseAt, shifted, TOLERANCE } from '../geometry/point.ts';
import { lengthInside } from '../geometry/polygon.ts';
import { movedTo, poseOf, type Side, type Space, sideLength, sidePose } from '../geometry/space.ts';
import { type Sweep, sector, strip } from '../geometry/sweep.ts';
import { normalFacing, RADIANS_PER_DEGREE } from '../geometry/trigonometry.ts';
import { pathRefusal } from './clear-path.ts';
import { clearSpaceRefusal, keepAwayRefusal } from './clear-space.ts';
import { isInCommand } from './command.ts';
import { MOST_STEPS, type Step } from './orders.ts';
import { type Position, type Unit, unitAt } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { emit, type Run } from './run.ts';
import { isIn } from './terrain.ts';
import { flies, speedOf } from './troops.ts';

/** One step: where it ends, what it costs, and the ground that it passes over. */
export interface Stride {
  readonly space: Space;
  readonly cost: number;
  readonly sweeps: readonly Sweep[];
}

/** An order's steps, found legal but for keep-away. */
export interface Walk {
  /** The unit, where its steps end. */
  readonly unit: Unit;
  /** Where each step ended. Empty if it took none. */
  readonly path: readonly Pose[];
  readonly cost: number;
}

/** What the steps of a plain move may cost. */
export function moveAllowance(position: Position, unit: Unit, inCommand = isInCommand(position, unit)): number {
  const { rules } = position;
  if (unit.formation === 'formed') return speedOf(unit) * (inCommand ? rules.formedMove : rules.formedMoveOutOfCommand);
  return speedOf(unit) * (inCommand ? rules.unformedMove : rules.unformedMoveOutOfCommand);
}

/** What the steps of any other action may cost. */
export function actionAllowance(position: Position, unit: Unit): number {
  return speedOf(unit) * position.rules.actionMove;
}

/** The distance that an eye travels, with its difficult part counted double. */
export function travel(position: Position, unit: Unit, from: Point, to: Point): number {
  const difficult = flies(unit) ? 0 : lengthInside(from, to, position.terrain.difficult);
  return distance(from, to) + difficult * (position.rules.difficultCost - 1);
}

function straight(position: Position, unit: Unit, from: Space, leading: Side, inches: number, rate: number): Stride {
  const edge = sidePose(from, leading);
  const space = movedTo(from, poseAt(shifted(poseAt(from, edge.facing), 0, inches), from.facing));
  const sweep = strip(edge, shifted(edge, 0, inches), sideLength(from, leading));
  return { space, cost: travel(position, unit, from, space) * rate, sweeps: [sweep] };
}

/** Where a front ends after swinging forward about one of its corners. */
export function wheeled(from: Space, degrees: number): Pose {
  const toPivot = (Math.sign(degrees) * from.width) / 2;
  return shifted(poseAt(shifted(from, toPivot, 0), normalFacing(from.facing + degrees)), -toPivot, 0);
}

function wheel(position: Position, from: Space, degrees: number): Stride {
  const { rules, terrain } = position;
  const space = movedTo(from, wheeled(from, degrees));
  const sign = Math.sign(degrees);
  const arc = Math.abs(degrees) * RADIANS_PER_DEGREE * from.width;
  const difficult = isIn(terrain.difficult, from) || isIn(terrain.difficult, space);
  const sweeps = sector(shifted(from, (sign * from.width) / 2, 0), from.width, from.facing - sign * 90, degrees);
  return { space, cost: arc * rules.wheelCost * (difficult ? rules.difficultCost : 1), sweeps };
}

function isLength(inches: number): boolean {
  return inches >= 0 && Number.isFinite(inches);
}

/** False if the step is badly made. */
function formedStride(position: Position, unit: Unit, from: Space, step: Exclude<Step, { to: Pose }>): Stride | false {
  const { rules } = position;
  if ('advance' in step)
    return isLength(step.advance) && straight(position, unit, from, 'front', step.advance, rules.advanceCost);
  if ('wheel' in step)
    return Number.isInteger(step.wheel) && Math.abs(step.wheel) <= 360 && wheel(position, from, step.wheel);
  if ('back' in step) return isLength(step.back) && straight(position, unit, from, 'rear', step.back, rules.backCost);
  if ('sidestep' in step) {
    const inches = Math.abs(step.sidestep);
    return (
      isLength(inches) &&
      straight(position, unit, from, step.sidestep > 0 ? 'right' : 'left', inches, rules.sidestepCost)
    );
  }
  const cost = speedOf(unit) * rules.aboutFaceCost;
  return step.aboutFace === true && { space: movedTo(from, sidePose(from, 'rear')), cost, sweeps: [] };
}

/** Takes one step from a space, without asking whether the way is clear. */
export function stride(position: Position, unit: Unit, from: Space, step: Step): Stride | Refusal {
  if (!('to' in step)) {
    const taken = formedStride(position, unit, from, step);
    if (!taken) return refuse('bad-step', { unit: unit.id });
    return unit.formation === 'formed' ? taken : refuse('unformed-steps', { unit: unit.id });
  }
  if (!Number.isFinite(step.to.x + step.to.y) || !Number.isInteger(step.to.facing))
    return refuse('bad-step', { unit: unit.id });
  if (unit.formation === 'formed') return refuse('formed-steps', { unit: unit.id });
  const space = movedTo(from, poseAt(step.to, normalFacing(step.to.facing)));
  const onTheSpot = distance(from.centre, space.centre) < 1e-9;
  const sweeps = onTheSpot ? [] : [strip(from.centre, space.centre, position.rules.laneWidth)];
  return { space, cost: travel(position, unit, from.centre, space.centre), sweeps };
}

/** Judges steps against an allowance, clear-path and clear-space. */
export function walk(
  position: Position,
  unit: Unit,
  steps: readonly Step[] | undefined,
  allowance: number,
): Walk | Refusal {
  if (!steps) return { unit, path: [], cost: 0 };
  if (steps.length > MOST_STEPS)
    return refuse('too-many-steps', { unit: unit.id, actual: steps.length, limit: MOST_STEPS });
  const path: Pose[] = [];
  let { space } = unit;
  let cost = 0;
  let blocked: Refusal | undefined;
  for (const step of steps) {
    const next = stride(position, unit, space, step);
    if (isRefusal(next)) return next;
    // A step that goes nowhere is no step: it must not cost a crossbow its shot.
    if (next.space.facing === space.facing && distance(next.space, space) < 1e-9 && next.cost < 1e-9) continue;
    for (const sweep of next.sweeps) blocked ??= pathRefusal(position, unit, sweep);
    cost += next.cost;
    space = next.space;
    path.push(poseOf(space));
  }
  if (path.length === 0) return { unit, path, cost };
  if (cost > allowance + TOLERANCE) return refuse('too-far', { unit: unit.id, actual: cost, limit: allowance });
  return blocked ?? clearSpaceRefusal(position, unit, space) ?? { unit: unitAt(unit, space), path, cost };
}

/** The steps before a shot, a power, a joining or a leaving: within its speed, and ending away from the enemy. */
export function walkAway(position: Position, unit: Unit, steps: readonly Step[] | undefined): Walk | Refusal {
  const walked = walk(position, unit, steps, actionAllowance(position, unit));
  if (isRefusal(walked) || walked.path.length === 0) return walked;
  return keepAwayRefusal(position, unit, walked.unit.space) ?? walked;
}

export function takeSteps(run: Run, { unit, path, cost }: Walk): void {
  if (path.length > 0) emit(run, { type: 'moved', unit: unit.id, gait: 'steps', path, cost });
}
