import { clamp, distance, facingToward, type Point, poseAt, shifted } from '../geometry/point.ts';
import { centredOn, movedTo, poseOf, type Space, sidePose, spaceAt } from '../geometry/space.ts';
import { normalFacing, RADIANS_PER_DEGREE, turnBetween } from '../geometry/trigonometry.ts';
import { judgeAhead, type Plan } from '../rules/actions.ts';
import { isClearAndAway, unitUnder } from '../rules/clear-space.ts';
import type { Action, Step } from '../rules/orders.ts';
import { copyUnit, type Position, type Unit } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { actionAllowance, travel, wheeled } from '../rules/steps.ts';
import { isIn } from '../rules/terrain.ts';
import { speedOf } from '../rules/troops.ts';
import { freeRun } from '../tactics/free-run.ts';

/** An order that the referee has found legal, and what it comes to. */
export interface Choice {
  readonly order: Action;
  readonly plan: Plan;
}

export function choiceOf(position: Position, order: Action): Choice | undefined {
  const plan = judgeAhead(position, order);
  return isRefusal(plan) ? undefined : { order, plan };
}

/** Standing still is a regroup with no turn, which is always legal. */
export function standing(position: Position, unit: Unit): Choice {
  return choiceOf(position, { type: 'regroup', unit: unit.id }) as Choice;
}

/** The unit as an order would leave it, before any die is rolled. */
export function unitAfter(plan: Plan): Unit {
  if (plan.type === 'fight') return plan.melee.unit;
  if (plan.type !== 'regroup') return plan.walk.unit;
  const after = copyUnit(plan.unit);
  after.space = plan.turned ?? after.space;
  if (plan.manner === 'steady') after.morale = 'steady';
  return after;
}

export interface March {
  readonly goal: Point;
  /** What its steps may cost. */
  readonly allowance: number;
  /** The furthest that it should go. */
  readonly most: number;
  /** What it should face when it stops. */
  readonly watch: Point;
  /** A formed unit keeps its place in the line rather than wheel by fewer degrees than this. */
  readonly slack: number;
}

/** Tried in turn when the straight way is barred. */
const SWERVES = [0, 25, -25, 50, -50, 80, -80];
export const LEAST_WHEEL = 8;
const LEAST_MOVE = 0.4;
const MOST_SIDLE = 5.5;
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
export function affordable(
  position: Position,
  unit: Unit,
  from: Point,
  facing: number,
  most: number,
  budget: number,
): number {
  const start = poseAt(from, facing);
  let inches = Math.min(most, budget);
  if (inches * position.rules.difficultCost <= budget) return inches;
  for (let attempt = 0; attempt < 3; attempt++) {
    const over = travel(position, unit, from, shifted(start, 0, inches)) - budget;
    if (over <= 0.005) return inches;
    inches -= attempt === 2 ? over : over / position.rules.difficultCost;
  }
  return Math.max(0, inches);
}

export function moving(position: Position, unit: Unit, steps: readonly Step[]): Choice | undefined {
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
  /** Nothing cut it much short. */
  readonly free: boolean;
}

/** The inches that a degree of facing is worth. */
const TURN_WORTH = 0.04;

function slowness({ terrain, rules }: Position, at: Point): number {
  return isIn(terrain.difficult, at) ? rules.difficultCost : 1;
}

/** Whether a formed friend or an enemy stands in that space. */
function isBarred(position: Position, unit: Unit, space: Space): boolean {
  const other = unitUnder(position, unit, space);
  return other !== undefined && (other.formation === 'formed' || other.side !== unit.side);
}

function legOf(
  position: Position,
  unit: Unit,
  toward: Point,
  march: March,
  wanted: number,
  turn: number,
  aside: number,
): Leg | undefined {
  const { rules } = position;
  const steps: Step[] = [];
  let space: Space = unit.space;
  let budget = march.allowance;
  if (Math.abs(turn) > 120) {
    steps.push({ aboutFace: true });
    space = movedTo(space, sidePose(space, 'rear'));
    budget -= speedOf(unit) * rules.aboutFaceCost;
  }
  if (aside !== 0) {
    steps.push({ sidestep: aside });
    budget -= Math.abs(aside) * rules.sidestepCost * slowness(position, space);
    space = movedTo(space, shifted(space, aside, 0));
    if (isBarred(position, unit, space)) return undefined;
  }
  if (budget < 0) return undefined;
  const rest = turnBetween(space.facing, unit.space.facing + turn);
  if (rest !== 0) {
    const slow = Math.max(slowness(position, space), slowness(position, wheeled(space, rest)));
    const perDegree = RADIANS_PER_DEGREE * space.width * rules.wheelCost * slow;
    const most = Math.floor(budget / perDegree);
    const wheel = clamp(rest, -most, most) | 0;
    if (wheel !== 0) steps.push({ wheel });
    budget -= Math.abs(wheel) * perDegree;
    space = movedTo(space, wheeled(space, wheel));
    // Only its front sweeps the ground; its rear may swing through a neighbour on the way.
    if (isBarred(position, unit, spaceAt(space, space.width, 0.5))) return undefined;
  }
  const left = Math.max(0, Math.min(march.most - distance(unit.space, space), distance(space.centre, toward)));
  const open = freeRun(position, unit, space, Math.min(left, budget / rules.advanceCost));
  const advance =
    Math.floor(affordable(position, unit, space, space.facing, open, budget / rules.advanceCost) * 100) / 100;
  if (advance > 0) steps.push({ advance });
  const turned = Math.abs(wanted) - Math.abs(turnBetween(space.facing, unit.space.facing + wanted));
  const gain = distance(unit.space, toward) - distance(shifted(space, 0, advance), toward) + turned * TURN_WORTH;
  return { steps, gain, free: open >= 0.7 * Math.min(left, budget / rules.advanceCost) };
}

/** Other ways to go when the direct one is barred: a turn beyond the direct one, or a sidestep with no turn. */
const DETOURS = [
  { swerve: 0, aside: 1 },
  { swerve: 0, aside: -1 },
  { swerve: 30, aside: 0 },
  { swerve: -30, aside: 0 },
  { swerve: 65, aside: 0 },
  { swerve: -65, aside: 0 },
];

function formedMarch(position: Position, unit: Unit, toward: Point, march: March): Choice | undefined {
  const turnFrom = (at: Point): number => turnBetween(unit.space.facing, facingToward(at, toward));
  const rough = turnFrom(unit.space.centre);
  // A wheel carries the unit forward, which matters when it has a shore to clear.
  const wanted = toward === march.goal || Math.abs(rough) > 120 ? rough : turnFrom(wheeled(unit.space, rough));
  const turn = Math.abs(wanted) < (toward === march.goal ? march.slack : LEAST_WHEEL) ? 0 : wanted;
  const wheelable = march.allowance / (RADIANS_PER_DEGREE * unit.space.width * position.rules.wheelCost);
  if (Math.abs(turn) > Math.max(MOST_WHEEL, wheelable * 0.7) && Math.abs(turn) < 150) {
    const turned = turning(position, unit, toward);
    if (turned) return turned;
  }
  const short: Leg[] = [];
  const attempt = (by: number, aside: number): Choice | undefined => {
    const leg = legOf(position, unit, toward, march, wanted, by, aside);
    if (!leg || leg.gain < LEAST_MOVE) return undefined;
    if (leg.free || leg.gain > march.allowance / 2) return moving(position, unit, leg.steps);
    short.push(leg);
    return undefined;
  };
  const ahead = attempt(turn, 0) ?? (turn !== 0 && Math.abs(turn) < 45 ? attempt(0, 0) : undefined);
  if (ahead || march.most < 1) return ahead;
  for (const { swerve, aside } of DETOURS) {
    if (aside !== 0 && Math.abs(turn) > 45) continue;
    const detour = attempt(aside === 0 ? turn + swerve : 0, aside);
    if (detour) return detour;
  }
  for (const leg of short.sort((a, b) => b.gain - a.gain)) {
    const choice = moving(position, unit, leg.steps);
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
  for (const aside of [1, -1, 2, -2, 3.5, -3.5, MOST_SIDLE, -MOST_SIDLE]) {
    const there = movedTo(space, shifted(space, aside, 0));
    if (!isClearAndAway(position, unit, there) || freeRun(position, unit, there, needed) < needed) continue;
    const sidestep = clamp(aside, -most, most);
    const choice = moving(position, unit, [{ sidestep }]) ?? moving(position, unit, [{ sidestep: sidestep / 2 }]);
    if (choice) return choice;
  }
  return undefined;
}

/** A move, or a turn on the spot, that takes a unit straight toward a point, dodging what is just in its way. */
export function headlong(position: Position, unit: Unit, toward: Point, march: March): Choice | undefined {
  if (march.most < LEAST_MOVE) return undefined;
  return (unit.formation === 'formed' ? formedMarch : looseMarch)(position, unit, toward, march);
}

/** Straight at a unit, with the steps that another action allows. */
export function edgingToward(position: Position, unit: Unit, other: Unit, most: number): Choice | undefined {
  const { centre } = other.space;
  return headlong(position, unit, centre, {
    goal: centre,
    watch: centre,
    most,
    slack: 20,
    allowance: actionAllowance(position, unit),
  });
}

/** The steps of a choice that is a move. */
export function stepsOf(choice: Choice | undefined): readonly Step[] | undefined {
  return choice?.order.type === 'move' ? choice.order.steps : undefined;
}
