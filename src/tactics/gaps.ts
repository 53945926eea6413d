import {
  type Box,
  between,
  boxCorners,
  boxGap,
  distance,
  distanceToSegment,
  facingToward,
  nearestOnSegment,
  type Point,
  type Pose,
  poseAt,
  TOLERANCE,
} from '../geometry/point.ts';
import { contains, edgesOf, isBeyond, type Polygon, type Segment } from '../geometry/polygon.ts';
import { normalFacing } from '../geometry/trigonometry.ts';

// The shape of the ground that obstacles leave free, whoever is to cross it.

/** A corner that juts out, and the ends of its two edges. The obstacle lies to the left, going from `before` to `after`. */
export interface Corner {
  readonly before: Point;
  readonly at: Point;
  readonly after: Point;
}

/** The middle of a narrow place, looking through it. */
export interface Gap extends Pose {
  readonly width: number;
}

/** Any tray can turn in a gap wider than this. */
const WIDEST = 8.5;

export function cornersOfObstacle({ points, edges }: Polygon): Corner[] {
  const anticlockwise = edges.reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0) > 0;
  const ring = anticlockwise ? points : points.toReversed();
  return ring
    .map((at, nth) => ({ before: ring.at(nth - 1) as Point, at, after: ring[(nth + 1) % ring.length] as Point }))
    .filter(({ before, at, after }) => (at.x - before.x) * (after.y - at.y) > (at.y - before.y) * (after.x - at.x));
}

/** How far a point is from any obstacle and from the table's edge, up to `most`. It is 0 or less where nobody can stand. */
export function roomAt(obstacles: readonly Polygon[], table: Box, point: Point, most: number): number {
  let room = Math.min(most, point.x, point.y, table[2] - point.x, table[3] - point.y);
  for (const obstacle of obstacles) {
    if (room <= 0 || isBeyond(obstacle, point, room)) continue;
    if (contains(obstacle, point)) return 0;
    for (const { from, to } of obstacle.edges) room = Math.min(room, distanceToSegment(point, from, to));
  }
  return room;
}

/** Whether the corner is the part of its two edges that is nearest to a point. */
function looksAt({ before, at, after }: Corner, { x, y }: Point): boolean {
  const leans = (end: Point): boolean =>
    (x - at.x) * (end.x - at.x) + (y - at.y) * (end.y - at.y) > TOLERANCE * distance(at, end);
  return !leans(before) && !leans(after);
}

/** Every narrow place between a corner and another shore, or the table's edge. */
export function gapsBetween(obstacles: readonly Polygon[], table: Box, narrowest: number): Gap[] {
  const gaps = new Map<number, Gap>();
  const rim = edgesOf(boxCorners(table));
  const look = (corner: Corner, { from, to }: Segment): void => {
    const opposite = nearestOnSegment(corner.at, from, to);
    const width = distance(corner.at, opposite);
    if (width < narrowest - TOLERANCE || width > WIDEST || !looksAt(corner, opposite)) return;
    const middle = between(corner.at, opposite, 0.5);
    const cell = Math.floor(middle.y) * table[2] + Math.floor(middle.x);
    if ((gaps.get(cell)?.width ?? Infinity) <= width) return;
    if (roomAt(obstacles, table, middle, width / 2) < width / 2 - TOLERANCE) return;
    gaps.set(cell, { ...poseAt(middle, normalFacing(facingToward(corner.at, opposite) + 90)), width });
  };
  for (const obstacle of obstacles) {
    const near = obstacles.filter((other) => boxGap(obstacle.box, other.box) <= WIDEST);
    const shores = [...rim, ...near.flatMap(({ edges }) => edges)];
    for (const corner of cornersOfObstacle(obstacle)) for (const shore of shores) look(corner, shore);
  }
  return [...gaps.values()];
}
