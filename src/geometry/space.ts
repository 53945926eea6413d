import { type Box, clamp, distance, lengthOf, type Point, type Pose, poseAt, TOLERANCE } from './point.ts';
import { cos, normalFacing, sin } from './trigonometry.ts';

/** A rectangle at any facing. Its pose is the middle of its front edge. */
export interface Space extends Pose {
  readonly width: number;
  readonly depth: number;
  readonly centre: Point;
  /** Of the circle around it, to reject distant pairs cheaply. @internal */
  readonly radius: number;
  /** The centre in whole inches, and a reach that covers the space from there: a first test that reads no fraction. @internal */
  readonly column: number;
  /** @internal */
  readonly row: number;
  /** @internal */
  readonly span: number;
  /** The unit vector straight ahead. @internal */
  readonly aheadX: number;
  /** @internal */
  readonly aheadY: number;
}

export type Side = 'front' | 'right' | 'rear' | 'left';

export const SIDES: readonly Side[] = ['front', 'right', 'rear', 'left'];

export function spaceAt(pose: Pose, width: number, depth: number): Space {
  const aheadX = sin(pose.facing);
  const aheadY = cos(pose.facing);
  const centre = { x: pose.x - (aheadX * depth) / 2, y: pose.y - (aheadY * depth) / 2 };
  const radius = lengthOf(width, depth) / 2;
  const column = centre.x | 0;
  const row = centre.y | 0;
  const span = (radius + 2.02) | 0;
  return { column, row, span, x: pose.x, y: pose.y, facing: pose.facing, width, depth, centre, radius, aheadX, aheadY };
}

export function movedTo(space: Space, pose: Pose): Space {
  return spaceAt(pose, space.width, space.depth);
}

export function centredOn(space: Space, centre: Point, facing: number): Space {
  const half = space.depth / 2;
  return movedTo(space, { x: centre.x + half * sin(facing), y: centre.y + half * cos(facing), facing });
}

export function poseOf(space: Pose): Pose {
  return poseAt(space, space.facing);
}

/** How far a point lies to the right of the centre. */
export function rightOf(space: Space, point: Point): number {
  return (point.x - space.centre.x) * space.aheadY - (point.y - space.centre.y) * space.aheadX;
}

/** How far a point lies ahead of the centre. */
export function aheadOf(space: Space, point: Point): number {
  return (point.x - space.centre.x) * space.aheadX + (point.y - space.centre.y) * space.aheadY;
}

/** The point to the right of and ahead of the centre. */
export function pointOf(space: Space, right: number, ahead: number): Point {
  return {
    x: space.centre.x + right * space.aheadY + ahead * space.aheadX,
    y: space.centre.y - right * space.aheadX + ahead * space.aheadY,
  };
}

/** Front right, front left, rear left, rear right: anticlockwise. */
export function cornersOf(space: Space): [Point, Point, Point, Point] {
  const w = space.width / 2;
  const d = space.depth / 2;
  return [pointOf(space, w, d), pointOf(space, -w, d), pointOf(space, -w, -d), pointOf(space, w, -d)];
}

/** One of `cornersOf`, from 0. */
export function cornerOf(space: Space, index: number): Point {
  return pointOf(
    space,
    space.width * (index === 0 || index === 3 ? 0.5 : -0.5),
    space.depth * (index < 2 ? 0.5 : -0.5),
  );
}

/** How far the space reaches from its centre along a direction, in lengths of that direction. */
export function extentAlong(space: Space, dx: number, dy: number): number {
  const across = Math.abs(dx * space.aheadY - dy * space.aheadX);
  const along = Math.abs(dx * space.aheadX + dy * space.aheadY);
  return (across * space.width + along * space.depth) / 2;
}

export function boundsOf(space: Space): Box {
  const w = extentAlong(space, 1, 0);
  const d = extentAlong(space, 0, 1);
  return [space.centre.x - w, space.centre.y - d, space.centre.x + w, space.centre.y + d];
}

export function isWithin(space: Space, box: Box): boolean {
  const w = extentAlong(space, 1, 0) - TOLERANCE;
  const d = extentAlong(space, 0, 1) - TOLERANCE;
  const { x, y } = space.centre;
  return x - w >= box[0] && y - d >= box[1] && x + w <= box[2] && y + d <= box[3];
}

/** False only if the gap is surely more than `reach`. */
export function mayBeWithin(a: Space, b: Space, reach: number): boolean {
  const most = a.span + b.span + reach;
  if (Math.abs(a.column - b.column) > most || Math.abs(a.row - b.row) > most) return false;
  const dx = a.centre.x - b.centre.x;
  const dy = a.centre.y - b.centre.y;
  const limit = a.radius + b.radius + reach + TOLERANCE;
  return dx * dx + dy * dy <= limit * limit;
}

function clearanceOnAxesOf(a: Space, b: Space): number {
  return Math.max(
    Math.abs(rightOf(a, b.centre)) - a.width / 2 - extentAlong(b, a.aheadY, -a.aheadX),
    Math.abs(aheadOf(a, b.centre)) - a.depth / 2 - extentAlong(b, a.aheadX, a.aheadY),
  );
}

/** The widest parting along any side's normal: negative when they overlap, and never more than the gap. */
function clearance(a: Space, b: Space): number {
  return Math.max(clearanceOnAxesOf(a, b), clearanceOnAxesOf(b, a));
}

export function overlaps(a: Space, b: Space): boolean {
  return mayBeWithin(a, b, 0) && clearance(a, b) < -TOLERANCE;
}

export function gapToPoint(space: Space, point: Point): number {
  const across = Math.abs(rightOf(space, point)) - space.width / 2;
  const along = Math.abs(aheadOf(space, point)) - space.depth / 2;
  return lengthOf(Math.max(0, across), Math.max(0, along));
}

export function nearestPointOf(space: Space, point: Point): Point {
  const right = clamp(rightOf(space, point), -space.width / 2, space.width / 2);
  return pointOf(space, right, clamp(aheadOf(space, point), -space.depth / 2, space.depth / 2));
}

/** The least squared distance from a corner of `b` to `a`, worked in the frame of `a` to allocate nothing. */
function cornerGapSquared(a: Space, b: Space): number {
  const right = rightOf(a, b.centre);
  const ahead = aheadOf(a, b.centre);
  const c = a.aheadX * b.aheadX + a.aheadY * b.aheadY;
  const s = a.aheadY * b.aheadX - a.aheadX * b.aheadY;
  let least = Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const w = ((corner & 1) - 0.5) * b.width;
    const d = ((corner >> 1) - 0.5) * b.depth;
    const across = Math.max(0, Math.abs(right + w * c + d * s) - a.width / 2);
    const along = Math.max(0, Math.abs(ahead - w * s + d * c) - a.depth / 2);
    least = Math.min(least, across * across + along * along);
  }
  return least;
}

/** The shortest distance between two spaces. */
export function gap(a: Space, b: Space): number {
  if (mayBeWithin(a, b, 0) && clearance(a, b) <= 0) return 0;
  return Math.sqrt(Math.min(cornerGapSquared(a, b), cornerGapSquared(b, a)));
}

export function isNoFurtherThan(a: Space, b: Space, reach: number): boolean {
  // Each space holds its centre, so centres within reach settle it.
  return mayBeWithin(a, b, reach) && (distance(a.centre, b.centre) <= reach || gap(a, b) <= reach + TOLERANCE);
}

export function isNearerThan(a: Space, b: Space, reach: number): boolean {
  return mayBeWithin(a, b, reach) && gap(a, b) < reach - TOLERANCE;
}

export function sideLength(space: Space, side: Side): number {
  return side === 'front' || side === 'rear' ? space.width : space.depth;
}

/** The middle of a side, looking outward. */
export function sidePose(space: Space, side: Side): Pose {
  if (side === 'front') return poseOf(space);
  if (side === 'rear') return poseAt(pointOf(space, 0, -space.depth / 2), normalFacing(space.facing + 180));
  const sign = side === 'right' ? 1 : -1;
  return poseAt(pointOf(space, (sign * space.width) / 2, 0), normalFacing(space.facing + sign * 90));
}

/** The side of `a` along which `b` shares more than `least` of edge. */
export function sharedSide(a: Space, b: Space, least: number): Side | undefined {
  if (!mayBeWithin(a, b, 0) || (Math.abs(a.facing - b.facing) | 0) % 90 !== 0) return undefined;
  const right = rightOf(a, b.centre);
  const ahead = aheadOf(a, b.centre);
  const width = 2 * extentAlong(b, a.aheadY, -a.aheadX);
  const depth = 2 * extentAlong(b, a.aheadX, a.aheadY);
  const across = Math.min((a.width + width) / 2 - Math.abs(right), a.width, width);
  const along = Math.min((a.depth + depth) / 2 - Math.abs(ahead), a.depth, depth);
  if (Math.abs(along) <= TOLERANCE && across > least) return ahead > 0 ? 'front' : 'rear';
  if (Math.abs(across) <= TOLERANCE && along > least) return right > 0 ? 'right' : 'left';
  return undefined;
}

/** Whether a segment passes through the space, and does not merely touch it. */
export function segmentCrossesSpace(from: Point, to: Point, space: Space): boolean {
  const w = space.width / 2 - TOLERANCE;
  const x0 = rightOf(space, from);
  const x1 = rightOf(space, to);
  if (Math.min(x0, x1) >= w || Math.max(x0, x1) <= -w) return false;
  const d = space.depth / 2 - TOLERANCE;
  const y0 = aheadOf(space, from);
  const y1 = aheadOf(space, to);
  if (Math.min(y0, y1) >= d || Math.max(y0, y1) <= -d) return false;
  return Math.abs(x0 * y1 - x1 * y0) <= w * Math.abs(y1 - y0) + d * Math.abs(x1 - x0);
}
