import {
  anyPositive,
  type Box,
  boxAround,
  boxCentre,
  cross,
  distance,
  distanceToSegment,
  type Point,
  positivePart,
  TOLERANCE,
} from './point.ts';
import { cornersOf, gapToPoint, missesRectangle, type Space, segmentCrossesSpace } from './space.ts';

/** Any simple polygon, concave ones too. */
export interface Polygon {
  readonly points: readonly Point[];
  /** @internal */
  readonly edges: readonly Segment[];
  /** @internal */
  readonly box: Box;
  /** x, y, x, y… of the points and then of the first again, for the inner loops. @internal */
  readonly ring: readonly number[];
  /** @internal */
  readonly frame: Frame;
}

/** The middle of a polygon's box, how far the box reaches from there, and a circle there that is well inside. */
interface Frame {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly along: number;
  /** The square of the circle's radius. */
  readonly core: number;
}

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** A part of a segment, as shares of its length. */
export type Stretch = readonly [number, number];

export function edgesOf(points: readonly Point[]): Segment[] {
  return points.map((from, i) => ({ from, to: points[(i + 1) % points.length] as Point }));
}

export function polygonOf(points: readonly Point[]): Polygon {
  const edges = edgesOf(points);
  const box = boxAround(points);
  const ring = [...points, ...points.slice(0, 1)].flatMap(({ x, y }) => [x, y]);
  const { x, y } = boxCentre(box);
  const room = edges.reduce((least, { from, to }) => Math.min(least, distanceToSegment({ x, y }, from, to)), Infinity);
  const radius = holds(ring, edges, x, y) ? positivePart(room - 2 * TOLERANCE) : 0;
  return { points, edges, box, ring, frame: { x, y, across: box[2] - x, along: box[3] - y, core: radius * radius } };
}

export function areaOf(polygon: Polygon): number {
  return Math.abs(polygon.edges.reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

/** True only if a circle surely misses it. */
export function isBeyond(polygon: Polygon, point: Point, reach: number): boolean {
  const { frame } = polygon;
  return anyPositive(
    Math.abs(point.x - frame.x) - frame.across - reach,
    Math.abs(point.y - frame.y) - frame.along - reach,
    0,
  );
}

function holds(ring: Polygon['ring'], edges: Polygon['edges'], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0; i + 2 < ring.length; i += 2) {
    const y0 = ring[i + 1] as number;
    const y1 = ring[i + 3] as number;
    if (Math.abs(y0 + y1 - 2 * y) > Math.abs(y1 - y0) + 3 * TOLERANCE) continue;
    const x0 = ring[i] as number;
    const dx = (ring[i + 2] as number) - x0;
    const area = dx * (y - y0) - (y1 - y0) * (x - x0);
    if (Math.abs(area) <= TOLERANCE * (Math.abs(dx) + Math.abs(y1 - y0))) {
      const { from, to } = edges[i / 2] as Segment;
      if (distanceToSegment({ x, y }, from, to) <= TOLERANCE) return false;
    }
    if (y0 > y !== y1 > y && area > 0 === y1 > y0) inside = !inside;
  }
  return inside;
}

function isInside({ ring, edges, frame }: Polygon, x: number, y: number): boolean {
  return (x - frame.x) * (x - frame.x) + (y - frame.y) * (y - frame.y) < frame.core || holds(ring, edges, x, y);
}

/** Whether a point is inside, and not merely on the outline. */
export function contains(polygon: Polygon, point: Point): boolean {
  return !isBeyond(polygon, point, 0) && isInside(polygon, point.x, point.y);
}

export function spaceOverlapsPolygon(space: Space, polygon: Polygon): boolean {
  if (isBeyond(polygon, space.centre, space.radius)) return false;
  for (const { from, to } of polygon.edges) if (segmentCrossesSpace(from, to, space)) return true;
  return contains(polygon, space.centre);
}

export function gapToPolygon(space: Space, polygon: Polygon): number {
  if (spaceOverlapsPolygon(space, polygon)) return 0;
  const corners = cornersOf(space);
  let least = Infinity;
  for (const { from, to } of polygon.edges) {
    least = Math.min(least, gapToPoint(space, from));
    for (const corner of corners) least = Math.min(least, distanceToSegment(corner, from, to));
  }
  return least;
}

const NO_STRETCHES: readonly Stretch[] = [];

/** Where a segment meets an outline, in order. It is reused, since sight asks thousands of times a battle. */
let cuts = new Float64Array(66);

function missesBox(start: Point, end: Point, { frame: { x, y, across, along } }: Polygon): boolean {
  return missesRectangle(start.x - x, start.y - y, end.x - x, end.y - y, across, along);
}

/** Fills `cuts` with shares of the segment, ending with 1, and returns how many. */
function cut({ ring }: Polygon, { x, y }: Point, end: Point): number {
  const dx = end.x - x;
  const dy = end.y - y;
  if (cuts.length < ring.length / 2) cuts = new Float64Array(ring.length);
  let count = 0;
  let side = dx * ((ring[1] as number) - y) - dy * ((ring[0] as number) - x);
  for (let i = 2; i < ring.length; i += 2) {
    const x1 = ring[i] as number;
    const y1 = ring[i + 1] as number;
    const before = side;
    side = dx * (y1 - y) - dy * (x1 - x);
    if (before * side > 0) continue;
    const x0 = ring[i - 2] as number;
    const y0 = ring[i - 1] as number;
    const share = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / ((y1 - y0) * dx - (x1 - x0) * dy);
    if (!(share > 0 && share < 1)) continue;
    let at = count++;
    for (; at > 0 && (cuts[at - 1] as number) > share; at--) cuts[at] = cuts[at - 1] as number;
    cuts[at] = share;
  }
  cuts[count] = 1;
  return count + 1;
}

/** Whether the part of the segment that ends at the nth cut is inside. Running along the outline is not inside. */
function isInsideUpTo(nth: number, start: Point, end: Point, polygon: Polygon): boolean {
  const from = nth === 0 ? 0 : (cuts[nth - 1] as number);
  const to = cuts[nth] as number;
  const middle = (from + to) / 2;
  return to > from && isInside(polygon, start.x + (end.x - start.x) * middle, start.y + (end.y - start.y) * middle);
}

/** The parts of a segment that lie inside. */
function stretchesInside(start: Point, end: Point, polygon: Polygon): readonly Stretch[] {
  let stretches = NO_STRETCHES;
  const count = cut(polygon, start, end);
  for (let nth = 0; nth < count; nth++) {
    if (!isInsideUpTo(nth, start, end, polygon)) continue;
    const stretch: Stretch = [nth === 0 ? 0 : (cuts[nth - 1] as number), cuts[nth] as number];
    stretches = stretches.length === 0 ? [stretch] : [...stretches, stretch];
  }
  return stretches;
}

export function segmentCrossesPolygon(start: Point, end: Point, polygon: Polygon): boolean {
  return !missesBox(start, end, polygon) && passesInside(start, end, polygon);
}

function passesInside(start: Point, end: Point, polygon: Polygon): boolean {
  const count = cut(polygon, start, end);
  // From outside, the second part is the one most likely to be inside.
  for (let nth = 1; nth <= count; nth++) if (isInsideUpTo(nth % count, start, end, polygon)) return true;
  return false;
}

/** The length of a segment that lies in any of the polygons. Where they overlap it counts once. */
export function lengthInside(start: Point, end: Point, polygons: readonly Polygon[]): number {
  let stretches = NO_STRETCHES;
  for (const polygon of polygons) {
    if (missesBox(start, end, polygon)) continue;
    const more = stretchesInside(start, end, polygon);
    if (more.length === 0) continue;
    stretches = stretches.length === 0 ? more : [...stretches, ...more].sort((a, b) => a[0] - b[0]);
  }
  if (stretches.length === 0) return 0;
  let covered = 0;
  let reached = 0;
  for (const [from, to] of stretches) {
    covered += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return covered === 0 ? 0 : covered * distance(start, end);
}

function segmentsMeet(a: Segment, b: Segment): boolean {
  const straddles = (p: Segment, q: Segment): boolean => cross(p.from, p.to, q.from) * cross(p.from, p.to, q.to) < 0;
  const endsOn = (p: Segment, q: Segment): boolean =>
    Math.min(distanceToSegment(p.from, q.from, q.to), distanceToSegment(p.to, q.from, q.to)) < 1e-9;
  return (straddles(a, b) && straddles(b, a)) || endsOn(a, b) || endsOn(b, a);
}

/** The first two edges, not neighbours, that meet. A simple polygon has none. */
export function selfCrossing(polygon: Polygon): [number, number] | undefined {
  const { edges } = polygon;
  for (const [i, edge] of edges.entries()) {
    for (let j = i + 2; j < edges.length - (i === 0 ? 1 : 0); j++) {
      if (segmentsMeet(edge, edges[j] as Segment)) return [i, j];
    }
  }
  return undefined;
}
