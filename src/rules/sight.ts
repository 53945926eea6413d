import { type Point, TOLERANCE } from '../geometry/point.ts';
import { gapToPolygon, lengthInside, segmentCrossesPolygon } from '../geometry/polygon.ts';
import { cornersOf, gapToPoint, segmentCrossesSpace } from '../geometry/space.ts';
import { eyeOf } from './arcs.ts';
import type { Position, Unit } from './position.ts';
import { type Refusal, refuse } from './refusal.ts';
import { isIn, type Piece } from './terrain.ts';

export function isOnHill(position: Position, unit: Unit): boolean {
  return isIn(position.terrain.hills, unit.space.centre);
}

/** What blocks the line from a unit's eye to a point of a target, or to a point on the ground. */
export function lineBlocker(position: Position, unit: Unit, to: Point, target?: Unit): Unit | Piece | undefined {
  const { hills, buildings, woods } = position.terrain;
  const eye = eyeOf(unit);
  const near = unit.space.centre;
  const far = target?.space.centre ?? to;
  for (const piece of buildings) if (segmentCrossesPolygon(eye, to, piece)) return piece;
  for (const hill of hills) {
    if (segmentCrossesPolygon(eye, to, hill) && !isIn([hill], near) && !isIn([hill], far)) return hill;
  }
  if (lengthInside(eye, to, woods) > position.rules.woodsSight + TOLERANCE) {
    return woods.find((piece) => segmentCrossesPolygon(eye, to, piece));
  }
  for (const third of position.units) {
    if (third.status !== 'active' || !segmentCrossesSpace(eye, to, third.space)) continue;
    if (third.id === unit.id || (target ? third.id === target.id : gapToPoint(third.space, to) === 0)) continue;
    if (isOnHill(position, third) || !(isIn(hills, near) || isIn(hills, far))) return third;
  }
  return undefined;
}

/** Where the five lines end: the centre, then the corners. */
export function sightPoints(target: Unit): Point[] {
  return [target.space.centre, ...cornersOf(target.space)];
}

export function isInSight(position: Position, unit: Unit, target: Unit): boolean {
  if (!lineBlocker(position, unit, target.space.centre, target)) return true;
  return cornersOf(target.space).some((corner) => !lineBlocker(position, unit, corner, target));
}

export function blockerFacts(blocker: Unit | Piece | undefined): { other?: string; piece?: number } {
  return blocker && 'id' in blocker ? { other: blocker.id } : { piece: blocker?.index };
}

/** Its `other` or `piece` is what blocks the line to the target's centre. */
export function sightRefusal(position: Position, unit: Unit, target: Unit): Refusal | undefined {
  if (isInSight(position, unit, target)) return undefined;
  const { x, y } = eyeOf(unit);
  const blocker = lineBlocker(position, unit, target.space.centre, target);
  return refuse('not-in-sight', { unit: unit.id, ...blockerFacts(blocker), shape: [{ x, y }, target.space.centre] });
}

export function hasCover(position: Position, unit: Unit, target: Unit): boolean {
  const { rules, terrain } = position;
  const { centre } = target.space;
  if (isIn(terrain.woods, centre)) return true;
  const shields = (wall: Piece): boolean =>
    segmentCrossesPolygon(eyeOf(unit), centre, wall) &&
    gapToPolygon(unit.space, wall) > rules.shootOverWall + TOLERANCE;
  if (terrain.walls.some(shields)) return true;
  let clear = 0;
  for (const point of sightPoints(target)) {
    if (!lineBlocker(position, unit, point, target) && ++clear >= rules.clearLines) return false;
  }
  return true;
}
