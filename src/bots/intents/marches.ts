import { between, distance, facingToward, type Point, poseAt, shifted } from '../../geometry/point.ts';
import { boundsOf, centredOn, gap, isNoFurtherThan, poseOf } from '../../geometry/space.ts';
import { bearing, turnBetween } from '../../geometry/trigonometry.ts';
import { isClearAndAway } from '../../rules/clear-space.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import type { Destination, Intents, Task } from '../../rules/intent.ts';
import { type Position, playerOf, type Unit } from '../../rules/position.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { facingOutOf, gapToEdge } from '../../rules/zones.ts';
import { planMove } from '../../tactics/planner.ts';
import { hasWayTo } from '../../tactics/routes.ts';
import { approach } from '../approach.ts';
import { attack, orSpell, shoot } from '../blows.ts';
import { goTo, onTable } from '../errands.ts';
import { paceOfLine } from '../line.ts';
import { type Choice, choiceOf, moving, standing, unitAfter } from '../march.ts';
import { canShoot } from '../roles.ts';
import { type Situation, situationOf } from '../situation.ts';
import { holding } from './fights.ts';
import type { Obedience } from './obey.ts';

// The intents that say where to go.

type Go = Extract<Task, { kind: 'go' }>;
type Advance = Extract<Task, { kind: 'advance' }>;

/** How near its centre must come to the end of its way, and to a point on the way. */
const THERE = 1;
export const PASSING = 2.5;
/** A line keeps its heading rather than turn by fewer degrees than this. */
const LINE_SLACK = 30;
/** Within this of its own edge, a unit has withdrawn. */
const AT_EDGE = 2.5;

/** Whether it is there, or as near as the ground and the units on that spot will ever let it be. */
function isAt(position: Position, unit: Unit, to: Destination): boolean {
  const apart = distance(unit.space.centre, to);
  if (apart <= THERE) return true;
  const wanted = centredOn(unit.space, to, to.facing ?? unit.space.facing);
  return apart <= unit.space.radius + THERE && !isClearAndAway(position, unit, wanted);
}

function turnFor(position: Position, unit: Unit, { facing }: Destination): Choice | undefined {
  if (facing === undefined || facing === unit.space.facing) return undefined;
  return choiceOf(position, { type: 'regroup', unit: unit.id, facing });
}

export function hasArrived(position: Position, unit: Unit, { to, by }: Go): boolean {
  return !by?.length && isAt(position, unit, to) && !turnFor(position, unit, to);
}

/** The one move that ends on the very spot and at its facing, if there is one. */
function lastMove(position: Position, unit: Unit, to: Destination): Choice | undefined {
  const allowance = moveAllowance(position, unit);
  if (distance(unit.space.centre, to) > allowance) return undefined;
  for (const facing of to.facing === undefined
    ? [facingToward(unit.space.centre, to), unit.space.facing]
    : [to.facing]) {
    const space = centredOn(unit.space, to, facing);
    const eye = unit.formation === 'formed' ? poseOf(space) : poseAt(to, facing);
    const choice = moving(position, unit, planMove(position, unit, eye, allowance).steps);
    if (choice && distance(unitAfter(choice.plan).space.centre, to) <= THERE) return choice;
  }
  return undefined;
}

export function going(position: Position, unit: Unit, { to, by = [] }: Go): Obedience {
  const [next] = by;
  if (!next && isAt(position, unit, to)) return turnFor(position, unit, to) ?? holding(position, unit);
  const goal = next ?? to;
  if (!hasWayTo(position, unit, goal)) return 'no-way';
  const onward = by[1] ?? to;
  const watch = next ? onward : shifted(poseAt(to, to.facing ?? facingToward(unit.space.centre, to)), 0, 1000);
  const exact = lastMove(position, unit, goal);
  return exact ?? goTo(position, unit, { x: goal.x, y: goal.y }, watch) ?? 'blocked';
}

/** The way that a line faces, or the way to the nearest enemy if that is far from it. */
function headingOf({ position, foe }: Situation, line: readonly Unit[]): number {
  const sum = (of: (unit: Unit) => number): number => line.reduce((total, unit) => total + of(unit), 0);
  const facing = bearing(
    sum(({ space }) => space.aheadX),
    sum(({ space }) => space.aheadY),
  );
  const faces = (enemy: Unit): boolean =>
    line.some(({ space }) => Math.abs(turnBetween(facing, facingToward(space, enemy.space.centre))) <= LINE_SLACK);
  const side = line[0]?.side;
  if (position.units.some((each) => each.status === 'active' && each.side !== side && faces(each))) return facing;
  const middle = { x: sum(({ space }) => space.x) / line.length, y: sum(({ space }) => space.y) / line.length };
  return facingToward(middle, foe.space.centre);
}

/** It keeps its dressing until an enemy is within its charge, and then fights. */
export function advancing(
  position: Position,
  unit: Unit,
  { line: name, facing }: Advance,
  intents: Intents,
): Obedience {
  const situation = situationOf(position, unit);
  if (!situation) return standing(position, unit);
  const free = { ...situation, marker: undefined, defends: false };
  const volley = (): Choice | undefined =>
    canShoot(unit) && free.role === 'shooter' ? shoot(free, 'stays') : undefined;
  const near = isNoFurtherThan(unit.space, free.foe.space, chargeReach(position, unit));
  const deed = orSpell(position, unit, attack(free) ?? (near ? volley() : undefined), false);
  if (deed || near) return deed ?? approach(free) ?? 'blocked';
  const line = position.units.filter((each) => {
    const intent = intents[each.id];
    const marches = each.player === unit.player && each.status === 'active' && each.morale !== 'routed';
    return marches && intent?.kind === 'advance' && intent.line === name && !isEngaged(position, each);
  });
  const heading = facing ?? headingOf(free, line);
  const pace = Math.min(paceOfLine(position, unit, line, heading), gap(unit.space, free.foe.space) - 2.5);
  if (pace < 0.5) return holding(position, unit);
  const ahead = onTable(position, shifted(poseAt(unit.space.centre, heading), 0, 20), unit.space.radius);
  const watch = shifted(poseAt(unit.space.centre, heading), 0, 1000);
  if (hasWayTo(position, unit, ahead)) return goTo(position, unit, ahead, watch, pace) ?? 'blocked';
  // With something across its path, it keeps its place in the line for as far as it can, and only then looks for a way round.
  const nearer = goTo(position, unit, ahead, watch, pace);
  if (nearer && distance(unitAfter(nearer.plan).space, unit.space) > pace / 2) return nearer;
  return hasWayTo(position, unit, free.foe) ? (approach(free) ?? 'blocked') : (nearer ?? 'no-way');
}

/** Back to its own edge of the table, where it turns to face the enemy and holds. */
export function withdrawing(position: Position, unit: Unit): Obedience {
  const { home } = playerOf(position, unit.player);
  const { centre, radius } = unit.space;
  const left = gapToEdge(boundsOf(unit.space), position.scenario.table, home);
  const facing = facingOutOf(home);
  if (left <= AT_EDGE) return turnFor(position, unit, poseAt(centre, (facing + 180) % 360)) ?? holding(position, unit);
  const edge = (aside: number): Point => onTable(position, shifted(poseAt(centre, facing), aside, 1000), radius + 0.2);
  const goals = [0, 8, -8, 20, -20].map(edge).filter((goal) => hasWayTo(position, unit, goal));
  if (goals.length === 0) return 'no-way';
  for (const goal of goals) {
    const choice = goTo(position, unit, goal, between(goal, centre, 100));
    if (choice) return choice;
  }
  return 'blocked';
}
