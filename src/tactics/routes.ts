import { between, distance, facingToward, type Point, poseAt, shifted } from '../geometry/point.ts';
import { gapToPolygon, isBeyond } from '../geometry/polygon.ts';
import {
  mayBeWithin,
  pointOf,
  SIDES,
  type Side,
  type Space,
  segmentCrossesSpace,
  sideLength,
  sidePose,
  spaceAt,
} from '../geometry/space.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { arcOf, eyeOf } from '../rules/arcs.ts';
import { mostOffset } from '../rules/contact.ts';
import type { Position, Unit } from '../rules/position.ts';
import { routeBarriersOf } from '../rules/siege/route-barriers.ts';
import { moveAllowance } from '../rules/steps.ts';
import type { Piece } from '../rules/terrain.ts';
import { flies } from '../rules/troops.ts';
import { type Gap, gapsBetween, roomAt } from './gaps.ts';
import {
  type Barring,
  type Body,
  costsTo,
  fits,
  isLeg,
  missesAll,
  type Roadmap,
  roadmapOf,
  track,
  type Waypoint,
} from './roadmap.ts';

/** A point to come to, or a unit to attack. */
export type Goal = Point | Unit;

/** The shortest way that a unit's size and steps allow, with other units left out of account. */
export interface Route {
  /** For its centre; Infinity if there is no way. */
  readonly length: number;
  /** Where its first leg ends. */
  readonly via: Waypoint;
  /** Where it must shuffle to before that leg, keeping its facing, if it has no room to set out from where it is. */
  readonly shuffle?: Point;
  /** It has only to go straight at the goal. */
  readonly straight: boolean;
}

const NO_PIECES: readonly Piece[] = [];

/** The pieces that this unit may not cross. */
function obstaclesOf(position: Position, unit: Unit): readonly Piece[] {
  return flies(unit) ? NO_PIECES : routeBarriersOf(position, unit);
}

/** Where a route may end, how far short of there it may stop, and the inches to that from each node. */
interface Ends {
  readonly goals: readonly Point[];
  readonly short: number;
  readonly costs: Float64Array;
  readonly isBarred?: Barring;
}

interface Chart extends Roadmap {
  /** By a goal's point or a unit's space, which stand as long as the unit does. */
  readonly ends: WeakMap<Point, Ends>;
}

interface Atlas {
  readonly gaps: readonly Gap[];
  readonly charts: Map<number, Chart>;
}

const atlases = new WeakMap<object, Atlas>();

function bodyOf(position: Position, unit: Unit): Body {
  const { width, depth } = unit.space;
  if (unit.formation === 'formed') return { width, depth, hop: undefined };
  const { laneWidth: lane, difficultCost } = position.rules;
  const allowance = moveAllowance(position, unit, unit.effects.alwaysInCommand);
  const hop = { lane, allowance, difficult: position.terrain.difficult, difficultCost };
  return { width: Math.max(lane, Math.min(width, depth)), depth: Math.max(width, depth), hop };
}

function chartOf(position: Position, obstacles: readonly Piece[], body: Body, { width, depth }: Space): Chart {
  const { table, rules } = position;
  const ground = obstacles.length > 0 ? obstacles : table;
  const atlas = atlases.get(ground) ?? { gaps: gapsBetween(obstacles, table, rules.laneWidth), charts: new Map() };
  atlases.set(ground, atlas);
  const key = width * 1e9 + depth * 1e5 + (body.hop?.allowance ?? -1);
  let chart = atlas.charts.get(key);
  if (!chart) {
    chart = { ...roadmapOf({ table, obstacles }, body, atlas.gaps), ends: new WeakMap() };
    atlas.charts.set(key, chart);
  }
  return chart;
}

/** Whether an obstacle that the unit may not cross lies within some inches of a space. */
export function isNearObstacle(position: Position, unit: Unit, space: Space, inches: number): boolean {
  for (const piece of obstaclesOf(position, unit)) {
    if (!isBeyond(piece, space.centre, space.radius + inches) && gapToPolygon(space, piece) < inches) return true;
  }
  return false;
}

/** A berth is this much further from its enemy than the rules keep a unit. */
const STAND_OFF = 0.2;
/** A unit has come to a point when its front is this near, with nothing between. */
const NEAR_ENOUGH = 1.5;

/** The places for a unit's centre from which the ground lets it close on one side of an enemy. */
function berthsOn(position: Position, unit: Unit, enemy: Space, side: Side): Point[] {
  const ground = { table: position.table, obstacles: obstaclesOf(position, unit) };
  const { width, depth } = unit.space;
  const apart = position.rules.keepAway + STAND_OFF;
  const outward = sidePose(enemy, side);
  const flush = poseAt(outward, normalFacing(outward.facing + 180));
  const edge = sideLength(enemy, side);
  const most = Math.min(mostOffset(position, width, edge), edge / 2 + apart - STAND_OFF);
  for (const share of [0, 0.25, -0.25, 0.5, -0.5, 1, -1]) {
    const front = shifted(flush, share * most, 0);
    if (fits(ground, spaceAt(front, width, depth + apart))) return [shifted(front, 0, -apart - depth / 2)];
  }
  return [];
}

/** Whether the table's edge leaves no room on the side of an enemy that the unit has come up to. */
function isCornered(position: Position, unit: Unit, enemy: Space): boolean {
  const reach = enemy.radius + 2 * unit.space.radius;
  if (!mayBeWithin(unit.space, enemy, reach)) return false;
  if (roomAt(NO_PIECES, position.table, enemy.centre, reach) >= reach) return false;
  return berthsOn(position, unit, enemy, arcOf(enemy, eyeOf(unit))).length === 0;
}

/** A formed unit with no room to turn looks for it so far to its right and ahead. */
const SHUFFLES = [0.3, 1, 2.5].flatMap((inches) => [
  [0, inches],
  [inches, 0],
  [-inches, 0],
  [0, -inches],
]) as [number, number][];

/** The best first leg from a point, if it makes a way shorter than `limit`. */
function firstLeg(chart: Chart, ends: Ends, from: Point, limit: number): { length: number; via: Point } | undefined {
  const { nodes, longestLeg, body } = chart;
  const { goals, costs, short, isBarred } = ends;
  const lengths: number[] = [];
  for (let nth = 0; nth < nodes.length + goals.length; nth++) {
    const inches = distance(from, nodes[nth] ?? (goals[nth - nodes.length] as Point));
    if (nth >= nodes.length) lengths[nth] = inches;
    else lengths[nth] = inches < 0.005 || inches > longestLeg ? Infinity : inches + (costs[nth] as number);
  }
  for (;;) {
    let best = -1;
    let length = limit;
    for (let nth = 0; nth < lengths.length; nth++) {
      if ((lengths[nth] as number) >= length) continue;
      best = nth;
      length = lengths[nth] as number;
    }
    if (best < 0) return undefined;
    const via = nodes[best] ?? (goals[best - nodes.length] as Point);
    const isOpen = !isBarred?.(from, via) && isLeg(chart, body, from, via, best < nodes.length ? 0 : short);
    if (isOpen || length < 0.005) return { length, via };
    lengths[best] = Infinity;
  }
}

function routeOver(chart: Chart, ends: Ends, { space }: Unit, otherwise: Point): Route {
  const { centre, width, depth, facing } = space;
  const direct = firstLeg(chart, ends, centre, Infinity);
  let best: Route = { length: direct?.length ?? Infinity, via: direct?.via ?? otherwise, straight: false };
  if (roomAt(chart.obstacles, chart.table, centre, space.radius) >= space.radius) return best;
  for (const [right, ahead] of SHUFFLES) {
    const inches = Math.abs(right + ahead);
    const front = poseAt(pointOf(space, right / 2, depth / 2 + Math.max(0, ahead)), facing);
    if (!fits(chart, spaceAt(front, width + Math.abs(right), depth + Math.abs(ahead)))) continue;
    const shuffle = pointOf(space, right, ahead);
    const leg = firstLeg(chart, ends, shuffle, best.length - inches - 0.01);
    if (leg) best = { length: leg.length + inches, via: leg.via, shuffle, straight: false };
  }
  return best;
}

function endsOf(chart: Chart, key: Point, short: number, avoid: readonly Unit[], goalsOf: () => Point[]): Ends {
  const known = avoid.length === 0 && chart.ends.get(key);
  if (known) return known;
  const goals = goalsOf();
  const isBarred: Barring | undefined =
    avoid.length === 0 ? undefined : (from, to) => avoid.some(({ space }) => segmentCrossesSpace(from, to, space));
  const ends = { goals, short, costs: costsTo(chart, goals, short, isBarred), isBarred };
  if (!isBarred) chart.ends.set(key, ends);
  return ends;
}

function isStraight(obstacles: readonly Piece[], body: Body, from: Point, to: Point): boolean {
  return missesAll(
    obstacles,
    track(body, from, facingToward(from, to), Math.max(0, distance(from, to) - body.depth / 2)),
  );
}

function areBeyond(obstacles: readonly Piece[], point: Point, reach: number): boolean {
  for (const piece of obstacles) if (!isBeyond(piece, point, reach)) return false;
  return true;
}

/** Its way to a goal. It keeps off the ground on which the units to `avoid` stand. */
export function routeOf(position: Position, unit: Unit, goal: Goal, avoid: readonly Unit[] = []): Route {
  const enemy = 'space' in goal ? goal.space : undefined;
  const point = 'space' in goal ? goal.space.centre : goal;
  const from = unit.space.centre;
  const obstacles = obstaclesOf(position, unit);
  const straight: Route = { length: distance(from, point), via: point, shuffle: undefined, straight: true };
  const cornered = enemy !== undefined && isCornered(position, unit, enemy);
  // No obstacle bears on a way unless it is within this of the middle of it.
  const reach = 0.52 * straight.length + unit.space.radius + (enemy?.radius ?? 0) + position.rules.laneWidth;
  if (!cornered && areBeyond(obstacles, between(from, point, 0.5), reach)) return straight;
  const body = bodyOf(position, unit);
  const isOpen = isStraight(obstacles, body, from, point);
  const sheltered = cornered || (enemy && isNearObstacle(position, unit, enemy, unit.space.radius));
  return isOpen && !sheltered
    ? straight
    : chartedRoute(position, unit, point, sheltered ? enemy : undefined, avoid, body, isOpen);
}

/** The way to a point or, if an enemy there is sheltered by the ground, to a berth beside it. */
function chartedRoute(
  position: Position,
  unit: Unit,
  point: Point,
  enemy: Space | undefined,
  avoid: readonly Unit[],
  body: Body,
  isOpen: boolean,
): Route {
  const obstacles = obstaclesOf(position, unit);
  const chart = chartOf(position, obstacles, body, unit.space);
  const toCentre = (): Route =>
    routeOver(
      chart,
      endsOf(chart, point, body.depth / 2 + NEAR_ENOUGH, avoid, () => [point]),
      unit,
      point,
    );
  if (!enemy) return toCentre();
  const ends = endsOf(chart, enemy, 0, avoid, () => SIDES.flatMap((side) => berthsOn(position, unit, enemy, side)));
  const { length, via, shuffle } = routeOver(chart, ends, unit, point);
  // A berth that no node can see may still be found from nearer by.
  if (length === Infinity && ends.goals.length > 0) return toCentre();
  const [facing] = isOpen ? berthsOn(position, unit, enemy, arcOf(enemy, eyeOf(unit))) : [];
  const isDirect = facing !== undefined && distance(facing, via) === 0 && length > unit.space.radius;
  // A berth is short of the enemy's centre, to which other routes are measured.
  return { length: length + enemy.radius + unit.space.radius, via, shuffle, straight: isDirect };
}

/** About how far a unit's centre must go to reach a goal; Infinity if it has no way there. */
export function routeLength(position: Position, unit: Unit, goal: Goal): number {
  return routeOf(position, unit, goal).length;
}

export function hasWayTo(position: Position, unit: Unit, goal: Goal): boolean {
  return routeLength(position, unit, goal) < Infinity;
}
