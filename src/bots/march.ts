import { clamp, distance, facingToward, type Point, poseAt, shifted } from '../geometry/point.ts';
import { centredOn, movedTo, poseOf, type Space, sidePose } from '../geometry/space.ts';
import { normalFacing, RADIANS_PER_DEGREE, turnBetween } from '../geometry/trigonometry.ts';
import { judgeAction, type Plan } from '../rules/actions.ts';
import { isClearAndAway } from '../rules/clear-space.ts';
import type { Action, Step } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { travel, wheeled } from '../rules/steps.ts';
import { isIn } from '../rules/terrain.ts';
import { speedOf } from '../rules/troops.ts';
import { freeRun } from '../tactics/free-run.ts';
import { waypoint } from '../tactics/routes.ts';

/** An order that the referee has found legal, and what it comes to. */
export interface Choice {
  readonly order: Action;
  readonly plan: Plan;
}

export function choiceOf(position: Position, order: Action): Choice | undefined {
  const plan = judgeAction(position, order);
  return isRefusal(plan) ? undefined : { order, plan };
}

/** Standing still is a regroup with no turn, which is always legal. */
export function standing(position: Position, unit: Unit): Choice {
  return choiceOf(position, { type: 'regroup', unit: unit.id }) as Choice;
}

export interface March {
  readonly goal: Point;
  /** What its steps may cost. */
  readonly allowance: number;
  /** The furthest that it should go. */
  readonly most: number;
  /** What it should face when it stops. */
  readonly watch: Point;
}

/** Tried in turn when the straight way is barred. */
const SWERVES = [0, 25, -25, 50, -50, 80, -80];
const SIDESTEPS = [0.7, -0.7, 1.5, -1.5];
/** A formed unit keeps its place in the line rather than wheel for less. */
const LEAST_WHEEL = 8;
const LEAST_MOVE = 0.4;
/** Past this, turning on the spot is quicker than wheeling. */
const MOST_WHEEL = 60;

/** Turns on the spot to face a point, or as nearly as there is room to. */
export function turning(position: Position, unit: Unit, toward: Point): Choice | undefined {
  const turn = turnBetween(unit.space.facing, facingToward(unit.space.centre, toward));
  const by = (degrees: number): Choice | undefined =>
    Math.abs(degrees) < LEAST_WHEEL
      ? undefined
      : choiceOf(position, { type: 'regroup', unit: unit.id, facing: normalFacing(unit.space.facing + degrees) });
  return by(turn) ?? by(Math.round(turn / 90) * 90) ?? by(Math.round(turn / 2));
}

/** The inches, up to `most`, that a budget pays for along a facing, with difficult ground counted. */
function affordable(position: Position, unit: Unit, from: Point, facing: number, most: number, budget: number): number {
  const start = poseAt(from, facing);
  let inches = Math.min(most, budget);
  for (let attempt = 0; attempt < 3; attempt++) {
    const over = travel(position, unit, from, shifted(start, 0, inches)) - budget;
    if (over <= 0.005) return inches;
    inches -= attempt === 2 ? over : over / position.rules.difficultCost;
  }
  return Math.max(0, inches);
}

function moving(position: Position, unit: Unit, steps: readonly Step[]): Choice | undefined {
  return choiceOf(position, { type: 'move', unit: unit.id, steps });
}

function looseMarch(position: Position, unit: Unit, toward: Point, march: March): Choice | undefined {
  const { centre } = unit.space;
  const heading = facingToward(centre, toward);
  const most = Math.min(march.most, distance(centre, toward));
  for (const least of [0.6, 0.2]) {
    for (const swerve of SWERVES) {
      const way = poseAt(centre, normalFacing(heading + swerve));
      const inches = affordable(position, unit, centre, way.facing, most, march.allowance) * (least < 0.5 ? 0.5 : 1);
      for (let share = 1; share >= least && inches * share >= LEAST_MOVE; share -= 0.19) {
        const end = shifted(way, 0, inches * share);
        const space = centredOn(unit.space, end, facingToward(end, march.watch));
        if (!isClearAndAway(position, unit, space)) continue;
        const choice = moving(position, unit, [{ to: poseOf(space) }]);
        if (choice) return choice;
        break;
      }
    }
  }
  return undefined;
}

/** A way for a formed unit to go: some first steps, then straight ahead. */
interface Leg {
  readonly steps: readonly Step[];
  /** How much nearer it comes to where it is heading. */
  readonly gain: number;
  /** Nothing cut it short. */
  readonly free: boolean;
}

function legOf(position: Position, unit: Unit, toward: Point, march: March, turn: number, aside = 0): Leg {
  const { rules, terrain } = position;
  const steps: Step[] = [];
  let space: Space = unit.space;
  let budget = march.allowance;
  if (Math.abs(turn) > 120) {
    steps.push({ aboutFace: true });
    space = movedTo(space, sidePose(space, 'rear'));
    budget -= speedOf(unit) * rules.aboutFaceCost;
  }
  const slow = (at: Point): number => (isIn(terrain.difficult, at) ? rules.difficultCost : 1);
  if (aside !== 0) {
    steps.push({ sidestep: aside });
    budget -= Math.abs(aside) * rules.sidestepCost * slow(space);
    space = movedTo(space, shifted(space, aside, 0));
  }
  const wanted = turnBetween(space.facing, unit.space.facing + turn);
  if (wanted !== 0) {
    const perDegree =
      RADIANS_PER_DEGREE * space.width * rules.wheelCost * Math.max(slow(space), slow(wheeled(space, wanted)));
    const most = Math.floor(Math.max(0, budget) / perDegree);
    const wheel = clamp(wanted, -most, most);
    if (wheel !== 0) steps.push({ wheel });
    budget -= Math.abs(wheel) * perDegree;
    space = movedTo(space, wheeled(space, wheel));
  }
  const left = Math.max(0, Math.min(march.most - distance(unit.space, space), distance(space.centre, toward)));
  const paid = affordable(position, unit, space, space.facing, left, Math.max(0, budget) / rules.advanceCost);
  const advance = Math.floor(freeRun(position, unit, space, paid) * 100) / 100;
  if (advance > 0) steps.push({ advance });
  const end = shifted(space, 0, advance);
  const astray = (at: Space | typeof end): number =>
    distance(at, toward) + Math.abs(turnBetween(at.facing, facingToward(space.centre, toward))) * 0.04;
  return { steps, gain: budget < -0.005 ? 0 : astray(unit.space) - astray(end), free: advance >= paid - 0.02 };
}

function formedMarch(position: Position, unit: Unit, toward: Point, march: March): Choice | undefined {
  const wanted = turnBetween(unit.space.facing, facingToward(unit.space.centre, toward));
  const turn = Math.abs(wanted) < LEAST_WHEEL ? 0 : wanted;
  const wheelable = march.allowance / (RADIANS_PER_DEGREE * unit.space.width * position.rules.wheelCost);
  if (Math.abs(turn) > Math.max(MOST_WHEEL, wheelable * 0.7) && Math.abs(turn) < 150) {
    const turned = turning(position, unit, toward);
    if (turned) return turned;
  }
  const direct = legOf(position, unit, toward, march, turn);
  const first = direct.free && direct.gain >= LEAST_MOVE && moving(position, unit, direct.steps);
  if (first) return first;
  if (direct.free && march.most < 1) return undefined;
  const legs = direct.free ? [] : [direct];
  const straight = turn === 0 ? direct : legOf(position, unit, toward, march, 0);
  const second = straight.free && Math.abs(turn) < 35 && straight !== direct && straight.gain >= LEAST_MOVE;
  const ahead = second && moving(position, unit, straight.steps);
  if (ahead) return ahead;
  if (straight !== direct && !second) legs.push(straight);
  for (const aside of SIDESTEPS) legs.push(legOf(position, unit, toward, march, 0, aside));
  for (const swerve of SWERVES) if (swerve !== 0) legs.push(legOf(position, unit, toward, march, turn + swerve));
  for (const leg of legs.sort((a, b) => b.gain - a.gain)) {
    const choice = leg.gain >= LEAST_MOVE && moving(position, unit, leg.steps);
    if (choice) return choice;
  }
  return (Math.abs(turn) > 20 ? turning(position, unit, toward) : undefined) ?? sidling(position, unit, toward, march);
}

/** With its front barred, it edges toward the nearest opening. */
function sidling(position: Position, unit: Unit, toward: Point, march: March): Choice | undefined {
  const { space } = unit;
  const needed = Math.min(4, march.most, distance(space.centre, toward));
  if (needed < 2) return undefined;
  const most = march.allowance / position.rules.sidestepCost;
  for (const aside of [1, -1, 2, -2, 3.5, -3.5, 5.5, -5.5]) {
    const there = movedTo(space, shifted(space, aside, 0));
    if (!isClearAndAway(position, unit, there) || freeRun(position, unit, there, needed) < needed) continue;
    const sidestep = clamp(aside, -most, most);
    const choice = moving(position, unit, [{ sidestep }]) ?? moving(position, unit, [{ sidestep: sidestep / 2 }]);
    if (choice) return choice;
  }
  return undefined;
}

/** A move, or a turn on the spot, that takes a unit toward a goal, around terrain and friends. */
export function marching(position: Position, unit: Unit, march: March): Choice | undefined {
  if (march.most < LEAST_MOVE) return undefined;
  const toward = waypoint(position, unit, march.goal);
  return (unit.formation === 'formed' ? formedMarch : looseMarch)(position, unit, toward, march);
}

/** The steps of a choice that is a move. */
export function stepsOf(choice: Choice | undefined): readonly Step[] | undefined {
  return choice?.order.type === 'move' ? choice.order.steps : undefined;
}
