import { lengthOf, type Point, TOLERANCE } from '../geometry/point.ts';
import { contains, gapToPolygon, lengthInside, segmentCrossesPolygon } from '../geometry/polygon.ts';
import { cornerOf, cornersOf, gap, gapToPoint, segmentCrossesSpace } from '../geometry/space.ts';
import { eyeOf } from './arcs.ts';
import { UNLIMITED_SIGHT } from './numbers.ts';
import type { Position, Troops, Unit } from './position.ts';
import { type Facts, pieceFacts, type Refusal, refuse } from './refusal.ts';
import { heightOf } from './siege/footing.ts';
import { isBehindBattlements, screenOf } from './siege/screens.ts';
import { isIn, type Piece } from './terrain.ts';

/** A wall or a tower is as good as a hill. */
export function isOnHill(position: Position, unit: Unit): boolean {
  return isIn(position.terrain.hills, unit.space.centre) || heightOf(position, unit) > 0;
}

function pieceInTheWay(position: Position, unit: Unit, to: Point, far: Point, target?: Unit): Piece | undefined {
  const { hills, buildings, woods, fogs, works } = position.terrain;
  const eye = eyeOf(unit);
  const screen = works.length > 0 && screenOf(position, unit, eye, to, target);
  if (screen) return screen;
  for (const piece of buildings) if (segmentCrossesPolygon(eye, to, piece)) return piece;
  for (const hill of hills) {
    if (segmentCrossesPolygon(eye, to, hill) && !contains(hill, far) && !contains(hill, unit.space.centre)) return hill;
  }
  return veilOver(position, eye, to, woods) ?? (fogs.length > 0 ? veilOver(position, eye, to, fogs) : undefined);
}

/** Sight passes through only so much of woods or of fog. */
function veilOver({ rules }: Position, eye: Point, to: Point, pieces: readonly Piece[]): Piece | undefined {
  if (lengthInside(eye, to, pieces) <= rules.woodsSight + TOLERANCE) return undefined;
  for (const piece of pieces) if (segmentCrossesPolygon(eye, to, piece)) return piece;
  return undefined;
}

/** How far the light and the weather let its troops or its commander see. */
export function sightOf({ effects, commander }: Troops): number {
  return commander ? Math.max(effects.sight, commander.effects.sight) : effects.sight;
}

/** Why the unit cannot see that far, if it cannot. */
export function darknessRefusal(unit: Troops, actual: number): Refusal | undefined {
  const limit = sightOf(unit);
  return actual > limit + TOLERANCE ? refuse('too-far-to-see', { unit: unit.id, actual, limit }) : undefined;
}

function beyondSight(unit: Unit, target: Unit): Refusal | undefined {
  return sightOf(unit) < UNLIMITED_SIGHT ? darknessRefusal(unit, gap(unit.space, target.space)) : undefined;
}

/** Reused by every question of sight, so that asking allocates nothing. */
const between: Unit[] = [];

/** Puts in `between` the third units near the lines from a unit's eye to within `spread` of a point, and counts them. */
function gatherThirds(position: Position, unit: Unit, to: Point, spread: number, target?: Unit): number {
  const { x, y } = eyeOf(unit);
  const dx = to.x - x;
  const dy = to.y - y;
  const length = lengthOf(dx, dy);
  const west = (Math.min(x, to.x - spread) - 1) | 0;
  const east = (Math.max(x, to.x + spread) + 1) | 0;
  const south = (Math.min(y, to.y - spread) - 1) | 0;
  const north = (Math.max(y, to.y + spread) + 1) | 0;
  let count = 0;
  for (const third of position.units) {
    const { column, row, span } = third.space;
    // Negative if any term is: one branch, where four would each be hard to predict.
    if (((column + span - west) | (east - column + span) | (row + span - south) | (north - row + span)) < 0) continue;
    if (third.status !== 'active') continue;
    const { centre, radius } = third.space;
    const reach = (radius + spread) * length;
    if (Math.abs((centre.x - x) * dy - (centre.y - y) * dx) > reach) continue;
    const along = (centre.x - x) * dx + (centre.y - y) * dy;
    if (along < -reach || along > length * length + reach) continue;
    if (third.id !== unit.id && third.id !== target?.id) between[count++] = third;
  }
  return count;
}

function eitherIsOnHill(position: Position, unit: Unit, far: Point, target?: Unit): boolean {
  return isOnHill(position, unit) || (target ? isOnHill(position, target) : isIn(position.terrain.hills, far));
}

/** What blocks the line from a unit's eye to a point of a target, or to a point on the ground. */
export function lineBlocker(position: Position, unit: Unit, to: Point, target?: Unit): Unit | Piece | undefined {
  const far = target?.space.centre ?? to;
  const piece = pieceInTheWay(position, unit, to, far, target);
  if (piece) return piece;
  const thirds = gatherThirds(position, unit, to, 0, target);
  for (let nth = 0; nth < thirds; nth++) {
    const third = between[nth] as Unit;
    if (!segmentCrossesSpace(eyeOf(unit), to, third.space) || (!target && gapToPoint(third.space, to) === 0)) continue;
    if (!eitherIsOnHill(position, unit, far, target) || isOnHill(position, third)) return third;
  }
  return undefined;
}

/** Where the five lines end: the centre, then the corners. */
export function sightPoints(target: Unit): Point[] {
  return [target.space.centre, ...cornersOf(target.space)];
}

/** Whether at least `needed` of the five lines are clear. */
function hasClearLines(position: Position, unit: Unit, target: Unit, needed: number): boolean {
  const { centre, radius } = target.space;
  const eye = eyeOf(unit);
  const thirds = gatherThirds(position, unit, centre, radius, target);
  let raised: boolean | undefined;
  let clear = 0;
  for (let line = 0; line < 5 && clear < needed && clear + 5 - line >= needed; line++) {
    const to = line === 0 ? centre : cornerOf(target.space, line - 1);
    let blocked = false;
    for (let nth = 0; nth < thirds && !blocked; nth++) {
      const third = between[nth] as Unit;
      if (!segmentCrossesSpace(eye, to, third.space)) continue;
      raised ??= eitherIsOnHill(position, unit, centre, target);
      blocked = !raised || isOnHill(position, third);
    }
    if (!blocked && !pieceInTheWay(position, unit, to, centre, target)) clear++;
  }
  return clear >= needed;
}

export function isInSight(position: Position, unit: Unit, target: Unit): boolean {
  return !beyondSight(unit, target) && hasClearLines(position, unit, target, 1);
}

export function blockerFacts(blocker: Unit | Piece | undefined): Facts {
  if (!blocker) return {};
  return 'id' in blocker ? { other: blocker.id } : pieceFacts(blocker);
}

/** Its `other` or `piece` is what blocks the line to the target's centre. */
export function sightRefusal(position: Position, unit: Unit, target: Unit): Refusal | undefined {
  if (isInSight(position, unit, target)) return undefined;
  const dark = beyondSight(unit, target);
  if (dark) return dark;
  const { x, y } = eyeOf(unit);
  const blocker = lineBlocker(position, unit, target.space.centre, target);
  const shape = [{ x, y }, target.space.centre];
  // Bots meet this refusal more than any other, and a spread is slow.
  if (blocker && 'id' in blocker) return refuse('not-in-sight', { unit: unit.id, other: blocker.id, shape });
  return refuse('not-in-sight', { unit: unit.id, ...blockerFacts(blocker), shape });
}

export function hasCover(position: Position, unit: Unit, target: Unit): boolean {
  const { rules, terrain } = position;
  const { centre } = target.space;
  if (isIn(terrain.woods, centre) || isIn(terrain.fogs, centre) || isBehindBattlements(position, unit, target))
    return true;
  const shields = (wall: Piece): boolean =>
    segmentCrossesPolygon(eyeOf(unit), centre, wall) &&
    gapToPolygon(unit.space, wall) > rules.shootOverWall + TOLERANCE;
  return terrain.walls.some(shields) || !hasClearLines(position, unit, target, rules.clearLines);
}
