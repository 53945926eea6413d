import { type Box, boxAround, cross, distance, lengthOf, type Point, TOLERANCE } from './point.ts';
import { contains, type Polygon } from './polygon.ts';
import { extentAlong, type Space } from './space.ts';
import { cos, sin } from './trigonometry.ts';

/** The ground that something passes over: a convex polygon, anticlockwise. It may have no area. */
export interface Sweep {
  readonly points: readonly Point[];
  readonly box: Box;
}

/** With 5° chords, a 5" arc is drawn to within the tolerance. */
const DEGREES_PER_CHORD = 5;

function sweepOf(points: readonly Point[]): Sweep {
  return { points, box: boxAround(points) };
}

/** A lane of some width along a track. */
export function strip(from: Point, to: Point, width: number): Sweep {
  const length = distance(from, to);
  if (length === 0) return sweepOf([from]);
  const x = ((to.y - from.y) / length) * (width / 2);
  const y = ((from.x - to.x) / length) * (width / 2);
  return sweepOf([
    { x: from.x + x, y: from.y + y },
    { x: to.x + x, y: to.y + y },
    { x: to.x - x, y: to.y - y },
    { x: from.x - x, y: from.y - y },
  ]);
}

/** For the few points of a lane, insertion is much quicker than the built-in sort. */
function westToEast(points: readonly Point[]): Point[] {
  const sorted = points.slice();
  for (let i = 1; i < sorted.length; i++) {
    const point = sorted[i] as Point;
    let at = i;
    for (; at > 0; at--) {
      const other = sorted[at - 1] as Point;
      if ((other.x - point.x || other.y - point.y) <= 0) break;
      sorted[at] = other;
    }
    sorted[at] = point;
  }
  return sorted;
}

export function convexHull(points: readonly Point[]): Sweep {
  const sorted = westToEast(points);
  const hull: Point[] = [];
  for (let half = 0; half < 2; half++) {
    const start = hull.length;
    for (let i = 0; i < sorted.length; i++) {
      const point = sorted[half === 0 ? i : sorted.length - 1 - i] as Point;
      while (
        hull.length > start + 1 &&
        cross(hull[hull.length - 2] as Point, hull[hull.length - 1] as Point, point) <= 1e-9
      )
        hull.pop();
      hull.push(point);
    }
    hull.pop();
  }
  return sweepOf(hull);
}

/** The convex hull of four points, which mostly already run anticlockwise around it. */
export function quadrilateral(a: Point, b: Point, c: Point, d: Point): Sweep {
  const isConvex = cross(a, b, c) > 1e-6 && cross(b, c, d) > 1e-6 && cross(c, d, a) > 1e-6 && cross(d, a, b) > 1e-6;
  return isConvex ? sweepOf([a, b, c, d]) : convexHull([a, b, c, d]);
}

/** The sector that a radius covers as it turns from a bearing, in convex parts. */
export function sector(pivot: Point, radius: number, from: number, turn: number): Sweep[] {
  const least = Math.min(from, from + turn);
  const parts: Sweep[] = [];
  for (let start = least + Math.abs(turn); start > least; start -= 90) {
    const end = Math.max(least, start - 90);
    const points: Point[] = [pivot];
    for (let angle = start; angle > end - DEGREES_PER_CHORD; angle -= DEGREES_PER_CHORD) {
      const facing = Math.max(angle, end);
      points.push({ x: pivot.x + radius * sin(facing), y: pivot.y + radius * cos(facing) });
    }
    parts.push(sweepOf(points));
  }
  return parts;
}

export function sweepIsWithin({ box }: Sweep, limit: Box): boolean {
  return Math.max(limit[0] - box[0], limit[1] - box[1], box[2] - limit[2], box[3] - limit[3]) <= TOLERANCE;
}

function missesOnAxis(sweep: Sweep, space: Space, dx: number, dy: number): boolean {
  const reach = extentAlong(space, dx, dy) - TOLERANCE;
  let least = Infinity;
  let most = -Infinity;
  for (const { x, y } of sweep.points) {
    const along = (x - space.centre.x) * dx + (y - space.centre.y) * dy;
    if (along < least) least = along;
    if (along > most) most = along;
  }
  return least >= reach || most <= -reach;
}

export function sweepCrossesSpace(sweep: Sweep, space: Space): boolean {
  const { points } = sweep;
  const { centre } = space;
  if (missesOnAxis(sweep, space, space.aheadX, space.aheadY)) return false;
  if (missesOnAxis(sweep, space, space.aheadY, -space.aheadX)) return false;
  let from = points.at(-1) as Point;
  for (const to of points) {
    const length = distance(from, to);
    const outX = (to.y - from.y) / length;
    const outY = (from.x - to.x) / length;
    const outside = (centre.x - from.x) * outX + (centre.y - from.y) * outY - extentAlong(space, outX, outY);
    if (length > 1e-6 && outside >= -TOLERANCE) return false;
    from = to;
  }
  return true;
}

/** Clips the segment to the inner side of each edge, drawn in by the tolerance. */
function segmentCrossesSweep(start: Point, end: Point, { points }: Sweep): boolean {
  let enter = 0;
  let leave = 1;
  let from = points.at(-1) as Point;
  for (const to of points) {
    const length = lengthOf(to.x - from.x, to.y - from.y);
    if (length > 1e-6) {
      const before = cross(from, to, start) / length - TOLERANCE;
      const after = cross(from, to, end) / length - TOLERANCE;
      if (before <= 0 && after <= 0) return false;
      if (before < 0) enter = Math.max(enter, before / (before - after));
      if (after < 0) leave = Math.min(leave, before / (before - after));
      if (enter >= leave) return false;
    }
    from = to;
  }
  return true;
}

export function sweepCrossesPolygon(sweep: Sweep, polygon: Polygon): boolean {
  const { box, points } = sweep;
  const other = polygon.box;
  if (box[2] <= other[0] || box[0] >= other[2] || box[3] <= other[1] || box[1] >= other[3]) return false;
  if (points.length > 2)
    for (const { from, to } of polygon.edges) if (segmentCrossesSweep(from, to, sweep)) return true;
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x / points.length;
    y += point.y / points.length;
  }
  return contains(polygon, { x, y });
}
