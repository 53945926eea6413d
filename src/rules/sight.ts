import { lengthOf, type Point, TOLERANCE } from '../geometry/point.ts';
import { contains, gapToPolygon, lengthInside, segmentCrossesPolygon } from '../geometry/polygon.ts';
import { cornerOf, cornersOf, gapToPoint, segmentCrossesSpace } from '../geometry/space.ts';
import { eyeOf } from './arcs.ts';
import type { Position, Unit } from './position.ts';
import { type Refusal, refuse } from './refusal.ts';
import { isIn, type Piece } from './terrain.ts';

export function isOnHill(position: Position, unit: Unit): boolean {
  return isIn(position.terrain.hills, unit.space.centre);
}

function pieceInTheWay(position: Position, unit: Unit, to: Point, far: Point): Piece | undefined {
  const { hills, buildings, woods } = position.terrain;
  const eye = eyeOf(unit);
  for (const piece of buildings) if (segmentCrossesPolygon(eye, to, piece)) return piece;
  for (const hill of hills) {
    if (segmentCrossesPolygon(eye, to, hill) && !contains(hill, unit.space.centre) && !contains(hill, far)) return hill;
  }
  if (lengthInside(eye, to, woods) <= position.rules.woodsSight + TOLERANCE) return undefined;
  return woods.find((piece) => segmentCrossesPolygon(eye, to, piece));
}

/** The third units that may block lines from a unit's eye to within `spread` of a point. */
function unitsBetween(position: Position, unit: Unit, to: Point, spread: number, target?: Unit): Unit[] {
  const { x, y } = eyeOf(unit);
  const dx = to.x - x;
  const dy = to.y - y;
  const length = lengthOf(dx, dy);
  const found: Unit[] = [];
  for (const third of position.units) {
    const { centre, radius } = third.space;
    const reach = (radius + spread) * length;
    if (Math.abs((centre.x - x) * dy - (centre.y - y) * dx) > reach) continue;
    const along = (centre.x - x) * dx + (centre.y - y) * dy;
    if (along < -reach || along > length * length + reach || third.status !== 'active') continue;
    if (third.id !== unit.id && third.id !== target?.id) found.push(third);
  }
  if (found.length === 0) return found;
  const { hills } = position.terrain;
  // From or to a hill, only those that are on one too.
  return isIn(hills, unit.space.centre) || isIn(hills, target?.space.centre ?? to)
    ? found.filter((third) => isOnHill(position, third))
    : found;
}

/** What blocks the line from a unit's eye to a point of a target, or to a point on the ground. */
export function lineBlocker(position: Position, unit: Unit, to: Point, target?: Unit): Unit | Piece | undefined {
  return (
    pieceInTheWay(position, unit, to, target?.space.centre ?? to) ??
    unitsBetween(position, unit, to, 0, target).find(
      ({ space }) => segmentCrossesSpace(eyeOf(unit), to, space) && (target || gapToPoint(space, to) > 0),
    )
  );
}

/** Where the five lines end: the centre, then the corners. */
export function sightPoints(target: Unit): Point[] {
  return [target.space.centre, ...cornersOf(target.space)];
}

/** Whether at least `needed` of the five lines are clear. */
function hasClearLines(position: Position, unit: Unit, target: Unit, needed: number): boolean {
  const { centre, radius } = target.space;
  const eye = eyeOf(unit);
  const thirds = unitsBetween(position, unit, centre, radius, target);
  let clear = 0;
  for (let line = 0; line < 5 && clear < needed && clear + 5 - line >= needed; line++) {
    const to = line === 0 ? centre : cornerOf(target.space, line - 1);
    let blocked = false;
    for (const third of thirds) blocked ||= segmentCrossesSpace(eye, to, third.space);
    if (!blocked && !pieceInTheWay(position, unit, to, centre)) clear++;
  }
  return clear >= needed;
}

export function isInSight(position: Position, unit: Unit, target: Unit): boolean {
  return hasClearLines(position, unit, target, 1);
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
  return terrain.walls.some(shields) || !hasClearLines(position, unit, target, rules.clearLines);
}
