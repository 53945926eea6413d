import { type Box, between, boxAround, cross, distance, distanceToSegment, type Point, TOLERANCE } from './point.ts';
import { cornersOf, gapToPoint, type Space, segmentCrossesSpace } from './space.ts';

/** Any simple polygon, concave ones too. */
export interface Polygon {
  readonly points: readonly Point[];
  readonly edges: readonly Segment[];
  readonly box: Box;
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
  return { points, edges: edgesOf(points), box: boxAround(points) };
}

export function areaOf({ edges }: Polygon): number {
  return Math.abs(edges.reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

function isBeyond({ box }: Polygon, point: Point, reach: number): boolean {
  return point.x + reach < box[0] || point.x - reach > box[2] || point.y + reach < box[1] || point.y - reach > box[3];
}

/** Whether a point is inside, and not merely on the outline. */
export function contains(polygon: Polygon, point: Point): boolean {
  if (isBeyond(polygon, point, 0)) return false;
  let inside = false;
  for (const { from, to } of polygon.edges) {
    if (from.y > point.y !== to.y > point.y && cross(from, to, point) > 0 === to.y > from.y) inside = !inside;
  }
  return inside && polygon.edges.every(({ from, to }) => distanceToSegment(point, from, to) > TOLERANCE);
}

export function spaceOverlapsPolygon(space: Space, polygon: Polygon): boolean {
  if (isBeyond(polygon, space.centre, space.radius)) return false;
  return polygon.edges.some(({ from, to }) => segmentCrossesSpace(from, to, space)) || contains(polygon, space.centre);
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

/** The parts of a segment that lie inside. Running along the outline is not inside. */
export function stretchesInside(start: Point, end: Point, polygon: Polygon): readonly Stretch[] {
  const { box } = polygon;
  if (Math.max(start.x, end.x) <= box[0] || Math.min(start.x, end.x) >= box[2]) return NO_STRETCHES;
  if (Math.max(start.y, end.y) <= box[1] || Math.min(start.y, end.y) >= box[3]) return NO_STRETCHES;
  const cuts = [1];
  for (const { from, to } of polygon.edges) {
    if (cross(start, end, from) * cross(start, end, to) > 0) continue;
    const before = cross(from, to, start);
    const share = before / (before - cross(from, to, end));
    if (share > 0 && share < 1) cuts.push(share);
  }
  if (cuts.length > 1) cuts.sort((a, b) => a - b);
  const stretches: Stretch[] = [];
  let last = 0;
  for (const cut of cuts) {
    if (cut > last && contains(polygon, between(start, end, (last + cut) / 2))) stretches.push([last, cut]);
    last = cut;
  }
  return stretches;
}

export function segmentCrossesPolygon(start: Point, end: Point, polygon: Polygon): boolean {
  return stretchesInside(start, end, polygon).length > 0;
}

/** The length of a segment that lies in any of the polygons. Where they overlap it counts once. */
export function lengthInside(start: Point, end: Point, polygons: readonly Polygon[]): number {
  let stretches = NO_STRETCHES;
  for (const polygon of polygons) {
    const more = stretchesInside(start, end, polygon);
    if (more.length > 0) stretches = [...stretches, ...more].sort((a, b) => a[0] - b[0]);
  }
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
export function selfCrossing({ edges }: Polygon): [number, number] | undefined {
  for (const [i, edge] of edges.entries()) {
    for (let j = i + 2; j < edges.length - (i === 0 ? 1 : 0); j++) {
      if (segmentsMeet(edge, edges[j] as Segment)) return [i, j];
    }
  }
  return undefined;
}
