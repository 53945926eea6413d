import { bearing, cos, sin } from './trigonometry.ts';

/** Lengths that differ by no more than this are equal, so touching is never overlapping. */
export const TOLERANCE = 0.01;

/** Inches east and north of the south-west corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point, and the way that it looks in whole degrees clockwise from north. */
export interface Pose extends Point {
  readonly facing: number;
}

/** An upright rectangle: west, south, east, north. */
export type Box = readonly [number, number, number, number];

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** `Math.max(0, value)` with no branch: one that goes either way at random costs as much as twenty sums. */
export function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/** `Math.min` of finite numbers, with no branch. */
export function lesser(a: number, b: number): number {
  const isFirst = Number(a < b);
  return a * isFirst + b * (1 - isFirst);
}

/** Whether any is above zero, with one branch for the three. */
export function anyPositive(a: number, b: number, c: number): boolean {
  return a + Math.abs(a) + (b + Math.abs(b)) + (c + Math.abs(c)) > 0;
}

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** The point at a share of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function facingToward(from: Point, to: Point): number {
  return bearing(to.x - from.x, to.y - from.y);
}

export function poseAt(point: Point, facing: number): Pose {
  return { x: point.x, y: point.y, facing };
}

/** The pose moved to its own right and ahead. */
export function shifted(pose: Pose, right: number, ahead: number): Pose {
  const s = sin(pose.facing);
  const c = cos(pose.facing);
  return { x: pose.x + right * c + ahead * s, y: pose.y - right * s + ahead * c, facing: pose.facing };
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const square = dx * dx + dy * dy;
  return between(a, b, square === 0 ? 0 : clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / square, 0, 1));
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  return distance(point, nearestOnSegment(point, a, b));
}

/** Twice the signed area of a triangle: positive when it runs anticlockwise. */
export function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function boxHolds(box: Box, point: Point): boolean {
  return (
    point.x >= box[0] - TOLERANCE &&
    point.y >= box[1] - TOLERANCE &&
    point.x <= box[2] + TOLERANCE &&
    point.y <= box[3] + TOLERANCE
  );
}

export function boxGap(a: Box, b: Box): number {
  return lengthOf(Math.max(0, a[0] - b[2], b[0] - a[2]), Math.max(0, a[1] - b[3], b[1] - a[3]));
}

export function boxCentre(box: Box): Point {
  return { x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 };
}

export function boxCorners([west, south, east, north]: Box): Point[] {
  return [
    { x: west, y: south },
    { x: east, y: south },
    { x: east, y: north },
    { x: west, y: north },
  ];
}

export function boxAround(points: readonly Point[]): Box {
  let west = Infinity;
  let south = Infinity;
  let east = -Infinity;
  let north = -Infinity;
  for (const { x, y } of points) {
    if (x < west) west = x;
    if (x > east) east = x;
    if (y < south) south = y;
    if (y > north) north = y;
  }
  return [west, south, east, north];
}

/** The box, grown to hold a point. */
export function boxWith(box: Box, { x, y }: Point): Box {
  return [
    x - positivePart(x - box[0]),
    y - positivePart(y - box[1]),
    x + positivePart(box[2] - x),
    y + positivePart(box[3] - y),
  ];
}
