import { type Point, TOLERANCE } from '../geometry/point.ts';
import {
  aheadOf,
  cornerOf,
  extentAlong,
  pointOf,
  rightOf,
  type Side,
  type Space,
  segmentCrossesSpace,
} from '../geometry/space.ts';
import type { Face } from './events.ts';
import type { Unit } from './position.ts';

/** The middle of its front if formed, its centre if not. */
export function eyeOf(unit: Unit): Point {
  return unit.formation === 'formed' ? unit.space : unit.space.centre;
}

/** The arc of a space that holds a point. On a line, front comes before flank and flank before rear. */
export function arcOf(space: Space, point: Point): Side {
  const right = rightOf(space, point);
  const ahead = aheadOf(space, point);
  const beyondFlank = Math.abs(right) - space.width / 2;
  const beyondEnd = Math.abs(ahead) - space.depth / 2;
  if (ahead > 0 && beyondEnd >= beyondFlank - TOLERANCE) return 'front';
  if (beyondFlank >= beyondEnd - TOLERANCE) return right > 0 ? 'right' : 'left';
  return 'rear';
}

export function faceOf(side: Side): Face {
  return side === 'left' || side === 'right' ? 'flank' : side;
}

/** Longer than any table's diagonal. */
const FAR = 200;

/** Whether all of a target is clear of the line that leaves the right (1) or left (-1) front corner. */
function isOutsideArcLine(space: Space, target: Space, sign: number): boolean {
  const inward = aheadOf(space, target.centre) - sign * rightOf(space, target.centre);
  const extent = extentAlong(target, space.aheadX - sign * space.aheadY, space.aheadY + sign * space.aheadX);
  return inward + extent < (space.depth - space.width) / 2 - 2 * TOLERANCE;
}

function crossesArcLine(space: Space, target: Space, sign: number): boolean {
  const corner = pointOf(space, (sign * space.width) / 2, space.depth / 2);
  return segmentCrossesSpace(corner, pointOf(space, sign * (space.width / 2 + FAR), space.depth / 2 + FAR), target);
}

/** An unformed unit has no front, so everything is before it. */
export function isInFrontArc(unit: Unit, target: Space): boolean {
  const { space } = unit;
  if (unit.formation === 'unformed' || arcOf(space, target.centre) === 'front') return true;
  if (isOutsideArcLine(space, target, 1) || isOutsideArcLine(space, target, -1)) return false;
  for (let corner = 0; corner < 4; corner++) if (arcOf(space, cornerOf(target, corner)) === 'front') return true;
  // With no corner in the arc, a side of the target may still cut across one of its lines.
  return crossesArcLine(space, target, 1) || crossesArcLine(space, target, -1);
}
