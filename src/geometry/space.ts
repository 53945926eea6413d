import {
  anyPositive,
  type Box,
  clamp,
  lengthOf,
  lesser,
  type Point,
  type Pose,
  poseAt,
  positivePart,
  TOLERANCE,
} from './point.ts';
import { cos, normalFacing, sin } from './trigonometry.ts';

/** A rectangle at any facing. Its pose is the middle of its front edge. */
export interface Space extends Pose {
  readonly width: number;
  readonly depth: number;
  readonly centre: Point;
  /** Of the circle around it, to reject distant pairs cheaply. @internal */
  readonly radius: number;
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
  return { x: pose.x, y: pose.y, facing: pose.facing, width, depth, centre, radius, aheadX, aheadY };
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
  const dx = a.centre.x - b.centre.x;
  const dy = a.centre.y - b.centre.y;
  const limit = a.radius + b.radius + reach + TOLERANCE;
  return dx * dx + dy * dy <= limit * limit;
}

/** Whether two spaces are parted by more than `least` along the normal of some side. Overlap is a parting below zero. */
function arePartedBy(a: Space, b: Space, least: number): boolean {
  const dx = b.centre.x - a.centre.x;
  const dy = b.centre.y - a.centre.y;
  const c = Math.abs(a.aheadX * b.aheadX + a.aheadY * b.aheadY);
  const s = Math.abs(a.aheadY * b.aheadX - a.aheadX * b.aheadY);
  const besideA = Math.abs(dx * a.aheadY - dy * a.aheadX) - a.width / 2 - (c * b.width + s * b.depth) / 2;
  const beforeA = Math.abs(dx * a.aheadX + dy * a.aheadY) - a.depth / 2 - (s * b.width + c * b.depth) / 2;
  const besideB = Math.abs(dx * b.aheadY - dy * b.aheadX) - b.width / 2 - (c * a.width + s * a.depth) / 2;
  const beforeB = Math.abs(dx * b.aheadX + dy * b.aheadY) - b.depth / 2 - (s * a.width + c * a.depth) / 2;
  return anyPositive(besideA - least, beforeA - least, positivePart(besideB - least) + positivePart(beforeB - least));
}

/** The next number below minus the tolerance, since an overlap of just that much is a touch. */
const OVERLAP = -TOLERANCE - (TOLERANCE * Number.EPSILON) / 2;

export function overlaps(a: Space, b: Space): boolean {
  return !arePartedBy(a, b, OVERLAP);
}

export function gapToPoint(space: Space, point: Point): number {
  const across = Math.abs(rightOf(space, point)) - space.width / 2;
  const along = Math.abs(aheadOf(space, point)) - space.depth / 2;
  return lengthOf(positivePart(across), positivePart(along));
}

export function nearestPointOf(space: Space, point: Point): Point {
  const right = clamp(rightOf(space, point), -space.width / 2, space.width / 2);
  return pointOf(space, right, clamp(aheadOf(space, point), -space.depth / 2, space.depth / 2));
}

/** The squared distance to an upright rectangle about the origin, whose sides are `w` and `d` from there. */
function squareTo(x: number, y: number, w: number, d: number): number {
  const across = positivePart(Math.abs(x) - w);
  const along = positivePart(Math.abs(y) - d);
  return across * across + along * along;
}

/** The shortest distance between two spaces. It is from a corner of one, which is worked out in the frame of the other. */
export function gap(one: Space, other: Space): number {
  if (mayBeWithin(one, other, 0) && !arePartedBy(one, other, 0)) return 0;
  let least = Number.MAX_VALUE;
  for (let turn = 0; turn < 2; turn++) {
    const a = turn === 0 ? one : other;
    const b = turn === 0 ? other : one;
    const right = rightOf(a, b.centre);
    const ahead = aheadOf(a, b.centre);
    const c = a.aheadX * b.aheadX + a.aheadY * b.aheadY;
    const s = a.aheadY * b.aheadX - a.aheadX * b.aheadY;
    const halfWidth = a.width / 2;
    const halfDepth = a.depth / 2;
    const w = b.width / 2;
    for (let end = 0, d = b.depth / 2; end < 2; end++, d = -d) {
      const first = squareTo(right + w * c + d * s, ahead - w * s + d * c, halfWidth, halfDepth);
      const second = squareTo(right - w * c + d * s, ahead + w * s + d * c, halfWidth, halfDepth);
      least = lesser(least, lesser(first, second));
    }
  }
  return Math.sqrt(least);
}

export function isNoFurtherThan(a: Space, b: Space, reach: number): boolean {
  if (!mayBeWithin(a, b, reach)) return false;
  // Each space holds its centre, so a centre within reach settles it.
  if (gapToPoint(a, b.centre) <= reach) return true;
  return !arePartedBy(a, b, reach + 2 * TOLERANCE) && gap(a, b) <= reach + TOLERANCE;
}

export function isNearerThan(a: Space, b: Space, reach: number): boolean {
  return !arePartedBy(a, b, reach) && gap(a, b) < reach - TOLERANCE;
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
  if ((Math.abs(a.facing - b.facing) | 0) % 90 !== 0 || !mayBeWithin(a, b, 0)) return undefined;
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

/** Whether a segment misses an upright rectangle about the origin, whose sides are `w` and `d` from there. It has no branch. */
export function missesRectangle(x0: number, y0: number, x1: number, y1: number, w: number, d: number): boolean {
  const beside = (Number(x0 >= w) & Number(x1 >= w)) | (Number(x0 <= -w) & Number(x1 <= -w));
  const beyond = (Number(y0 >= d) & Number(y1 >= d)) | (Number(y0 <= -d) & Number(y1 <= -d));
  return (beside | beyond | Number(Math.abs(x0 * y1 - x1 * y0) > w * Math.abs(y1 - y0) + d * Math.abs(x1 - x0))) !== 0;
}

/** Whether a segment passes through the space, and does not merely touch it. */
export function segmentCrossesSpace(from: Point, to: Point, space: Space): boolean {
  return !missesRectangle(
    rightOf(space, from),
    aheadOf(space, from),
    rightOf(space, to),
    aheadOf(space, to),
    space.width / 2 - TOLERANCE,
    space.depth / 2 - TOLERANCE,
  );
}

/** Which lines from an eye to a target pass through a space, as bits: to its centre, then to each of `cornersOf`. */
export function linesThrough(eye: Point, target: Space, space: Space): number {
  const w = space.width / 2 - TOLERANCE;
  const d = space.depth / 2 - TOLERANCE;
  const x0 = rightOf(space, eye);
  const y0 = aheadOf(space, eye);
  const x = rightOf(space, target.centre);
  const y = aheadOf(space, target.centre);
  const c = (space.aheadX * target.aheadX + space.aheadY * target.aheadY) / 2;
  const s = (space.aheadY * target.aheadX - space.aheadX * target.aheadY) / 2;
  let lines = Number(!missesRectangle(x0, y0, x, y, w, d));
  // Each front corner, and the rear one opposite it.
  for (let corner = 0, { width } = target; corner < 2; corner++, width = -width) {
    const dx = width * c + target.depth * s;
    const dy = target.depth * c - width * s;
    lines |= Number(!missesRectangle(x0, y0, x + dx, y + dy, w, d)) << (corner + 1);
    lines |= Number(!missesRectangle(x0, y0, x - dx, y - dy, w, d)) << (corner + 3);
  }
  return lines;
}
