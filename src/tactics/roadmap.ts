import {
  type Box,
  between,
  distance,
  facingToward,
  lengthOf,
  type Point,
  type Pose,
  poseAt,
  shifted,
  TOLERANCE,
} from '../geometry/point.ts';
import { contains, lengthInside, type Polygon, segmentCrossesPolygon } from '../geometry/polygon.ts';
import { extentAlong, isWithin, type Space, segmentCrossesSpace, spaceAt } from '../geometry/space.ts';
import { strip, sweepCrossesPolygon } from '../geometry/sweep.ts';
import { normalFacing, turnBetween } from '../geometry/trigonometry.ts';
import { type Corner, cornersOfObstacle, type Gap, roomAt } from './gaps.ts';

// The places from which a unit of one size can get around obstacles, and which of them it can go between. A leg is one
// that the rules allow: a formed unit turns on the spot and advances, and an unformed one may also hop a narrow place.

export interface Ground {
  readonly table: Box;
  readonly obstacles: readonly Polygon[];
}

/** A unit as the ground sees it. An unformed one goes with its narrow side first. */
export interface Body {
  readonly width: number;
  readonly depth: number;
  /** An unformed unit needs only a lane of this width, if it has room to stand within its allowance. */
  readonly hop?: {
    readonly lane: number;
    readonly allowance: number;
    readonly difficult: readonly Polygon[];
    readonly difficultCost: number;
  };
}

/** A place on a way. */
export interface Waypoint extends Point {
  /** It is in or before a narrow place, which units must take one at a time. */
  readonly defile?: boolean;
}

export interface Roadmap extends Ground {
  readonly body: Body;
  readonly nodes: readonly Waypoint[];
  /** For each node, those that are one leg away. */
  readonly neighbours: readonly (readonly number[])[];
  readonly longestLeg: number;
}

/** Beyond the room to turn, so that a wheel need not be exact. */
export const SPARE = 0.6;
/** The facings at which an unformed unit looks for room to stand, from that of its way. */
export const STANCES = [0, 90, 30, 150, 60, 120];
/** With more nodes than this, legs are short, so that the work grows with the nodes and not with their square. */
const MANY_NODES = 160;
const SHORT_LEG = 13;
const LATTICE = 8;
const CORNER_CELL = 2;

function radiusOf({ width, depth }: Body): number {
  return lengthOf(width, depth) / 2;
}

/** Whether a space that starts outside every obstacle stays out of them. */
export function missesAll(obstacles: readonly Polygon[], space: Space): boolean {
  const { x, y } = space.centre;
  const across = extentAlong(space, 1, 0);
  const along = extentAlong(space, 0, 1);
  for (const { box, edges } of obstacles) {
    if (x + across < box[0] || x - across > box[2] || y + along < box[1] || y - along > box[3]) continue;
    for (const { from, to } of edges) if (segmentCrossesSpace(from, to, space)) return false;
  }
  return true;
}

export function fits({ table, obstacles }: Ground, space: Space): boolean {
  return (
    isWithin(space, table) && missesAll(obstacles, space) && !obstacles.some((each) => contains(each, space.centre))
  );
}

/** The ground that a body covers as its centre goes some inches along a facing. */
export function track({ width, depth }: Body, from: Point, facing: number, inches: number): Space {
  return spaceAt(shifted(poseAt(from, facing), 0, inches + depth / 2), width, inches + depth);
}

function canStand(ground: Ground, body: Body, at: Point, facing: number): boolean {
  return STANCES.some((turn) => fits(ground, track(body, at, normalFacing(facing + turn), 0)));
}

/** Whether a body can go from one point to another in one leg, or to within `short` of it with nothing between. */
export function isLeg(ground: Ground, body: Body, from: Point, to: Point, short = 0): boolean {
  const facing = facingToward(from, to);
  const whole = distance(from, to);
  const inches = Math.max(0, whole - short);
  const { hop } = body;
  const covered = track(body, from, facing, inches);
  if (isWithin(covered, ground.table) && missesAll(ground.obstacles, covered))
    return short === 0 || !ground.obstacles.some((obstacle) => segmentCrossesPolygon(from, to, obstacle));
  if (!hop || inches > hop.allowance) return false;
  const lane = strip(from, to, hop.lane);
  if (ground.obstacles.some((obstacle) => sweepCrossesPolygon(lane, obstacle))) return false;
  const end = between(from, to, inches / (whole || 1));
  const cost = inches + lengthInside(from, end, hop.difficult) * (hop.difficultCost - 1);
  return cost <= hop.allowance && canStand(ground, body, end, facing) && canStand(ground, body, from, facing);
}

/** One point off a blunt corner, and two off a sharp one. */
function around({ before, at, after }: Corner, clearance: number): Point[] {
  const first = facingToward(before, at) + 90;
  const turn = turnBetween(first, facingToward(at, after) + 90);
  const shares = Math.abs(turn) > 100 ? [0.2, 0.8] : [0.5];
  const reach = clearance * (Math.abs(turn) > 45 ? 1.35 : 1.08);
  return shares.map((share) => shifted(poseAt(at, normalFacing(first + Math.round(turn * share))), 0, reach));
}

/** Where to stand at one end of a hop along a line through a gap: 1 for the end ahead, -1 for that behind. */
function hopEnd(ground: Ground, body: Body, line: Pose, way: number): Pose[] {
  for (let inches = 0; inches <= (body.hop?.allowance ?? -1); inches += 0.25) {
    const at = shifted(line, 0, way * inches);
    if (canStand(ground, body, at, line.facing)) return [at, shifted(line, 0, way * (inches + 2))];
  }
  return [];
}

/** Where to line up for a gap, or else where to stand at each end of a hop over it. */
function through(ground: Ground, body: Body, gap: Gap): Pose[] {
  const clearance = radiusOf(body) + SPARE;
  if (gap.width > 2 * clearance) return [];
  if (gap.width >= body.width - TOLERANCE)
    return [0, clearance, -clearance, clearance + 3, -clearance - 3].map((inches) => shifted(gap, 0, inches));
  const endsAt = (right: number): Pose[][] => [1, -1].map((way) => hopEnd(ground, body, shifted(gap, right, 0), way));
  const isWhole = (ends: readonly Pose[][]): boolean => ends.every((end) => end.length > 0);
  const middle = endsAt(0);
  if (!body.hop || isWhole(middle)) return middle.flat();
  // Beside a cliff or the table's edge, there is room to stand only if the lane keeps to the other shore.
  const aside = (gap.width - body.hop.lane) / 2;
  return ([aside, -aside].map(endsAt).find(isWhole) ?? middle).flat();
}

/** A place with no room to turn may be open only from straight beside it. */
function beside({ obstacles, table }: Ground, body: Body, at: Pose): Point[] {
  const radius = radiusOf(body);
  const canTurn = (point: Point): boolean => roomAt(obstacles, table, point, radius) >= radius;
  return canTurn(at) ? [] : [radius, -radius].map((right) => shifted(at, right, 0)).filter(canTurn);
}

function nodesOf(ground: Ground, body: Body, gaps: readonly Gap[]): Waypoint[] {
  const { obstacles, table } = ground;
  const hasRoom = (at: Point): boolean => roomAt(obstacles, table, at, body.width) >= body.width / 2 - TOLERANCE;
  const corners = new Map<number, Point>();
  for (const corner of obstacles.flatMap(cornersOfObstacle)) {
    for (const at of around(corner, radiusOf(body) + SPARE)) {
      const cell = Math.floor(at.y / CORNER_CELL) * table[2] + Math.floor(at.x / CORNER_CELL);
      if (!corners.has(cell) && hasRoom(at)) corners.set(cell, at);
    }
  }
  const lined = gaps.flatMap((gap) => through(ground, body, gap)).filter(hasRoom);
  const narrows = [...lined, ...lined.flatMap((at) => beside(ground, body, at))];
  const nodes = [...corners.values(), ...narrows].map(({ x, y }, nth) => ({ x, y, defile: nth >= corners.size }));
  if (nodes.length <= MANY_NODES) return nodes;
  for (let y = LATTICE / 2; y < table[3]; y += LATTICE) {
    for (let x = LATTICE / 2; x < table[2]; x += LATTICE) if (hasRoom({ x, y })) nodes.push({ x, y, defile: false });
  }
  return nodes;
}

export function roadmapOf(ground: Ground, body: Body, gaps: readonly Gap[]): Roadmap {
  const nodes = nodesOf(ground, body, gaps);
  const longestLeg = nodes.length > MANY_NODES ? SHORT_LEG : Infinity;
  const neighbours = nodes.map((): number[] => []);
  nodes.forEach((from, one) => {
    for (let other = 0; other < one; other++) {
      const to = nodes[other] as Point;
      if (distance(from, to) > longestLeg || !isLeg(ground, body, from, to)) continue;
      neighbours[one]?.push(other);
      neighbours[other]?.push(one);
    }
  });
  return { table: ground.table, obstacles: ground.obstacles, body, nodes, neighbours, longestLeg };
}

/** Whether something that is not on the map stands on a leg. */
export type Barring = (from: Point, to: Point) => boolean;

/** The inches from each node to the nearest of some goals. */
export function costsTo(map: Roadmap, goals: readonly Point[], short: number, isBarred?: Barring): Float64Array {
  const { nodes, neighbours } = map;
  const costs = new Float64Array(nodes.length).fill(Infinity);
  const queue = new Set<number>();
  const offer = (node: number, to: Point, beyond: number, isOpen?: () => boolean): void => {
    const from = nodes[node] as Point;
    const cost = distance(from, to) + beyond;
    if (cost >= (costs[node] as number) - 1e-9 || isBarred?.(from, to) || isOpen?.() === false) return;
    costs[node] = cost;
    queue.add(node);
  };
  nodes.forEach((node, nth) => {
    for (const goal of goals) {
      if (distance(node, goal) <= map.longestLeg) offer(nth, goal, 0, () => isLeg(map, map.body, node, goal, short));
    }
  });
  for (const node of queue.values()) {
    queue.delete(node);
    for (const next of neighbours[node] ?? []) offer(next, nodes[node] as Point, costs[node] as number);
  }
  return costs;
}
