import { boxAround, boxWith, lengthOf, type Point, TOLERANCE } from '../geometry/point.ts';
import { contains, gapToPolygon, lengthInside, segmentCrossesPolygon } from '../geometry/polygon.ts';
import {
  boundsOf,
  cornerOf,
  cornersOf,
  gap,
  gapToPoint,
  linesThrough,
  segmentCrossesSpace,
} from '../geometry/space.ts';
import { eyeOf } from './arcs.ts';
import { layoutOf, unitsOver } from './census.ts';
import { UNLIMITED_SIGHT } from './numbers.ts';
import type { Position, Troops, Unit } from './position.ts';
import { type Facts, pieceFacts, type Refusal, refuse } from './refusal.ts';
import { heightOf } from './siege/footing.ts';
import { isBehindBattlements, screenOf } from './siege/screens.ts';
import { isIn, type Piece, type Terrain } from './terrain.ts';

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
    if (!contains(hill, unit.space.centre) && segmentCrossesPolygon(eye, to, hill) && !contains(hill, far)) return hill;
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

function eitherIsOnHill(position: Position, unit: Unit, far: Point, target?: Unit): boolean {
  return isOnHill(position, unit) || (target ? isOnHill(position, target) : isIn(position.terrain.hills, far));
}

/** What blocks the line from a unit's eye to a point of a target, or to a point on the ground. */
export function lineBlocker(position: Position, unit: Unit, to: Point, target?: Unit): Unit | Piece | undefined {
  const far = target?.space.centre ?? to;
  const piece = pieceInTheWay(position, unit, to, far, target);
  if (piece) return piece;
  const eye = eyeOf(unit);
  for (const third of unitsOver(position, boxAround([eye, to]))) {
    if (third.id === unit.id || third.id === target?.id || !segmentCrossesSpace(eye, to, third.space)) continue;
    if (!target && gapToPoint(third.space, to) === 0) continue;
    if (!eitherIsOnHill(position, unit, far, target) || isOnHill(position, third)) return third;
  }
  return undefined;
}

/** Where the five lines end: the centre, then the corners. */
export function sightPoints(target: Unit): Point[] {
  return [target.space.centre, ...cornersOf(target.space)];
}

const LINES = 5;
const ALL_LINES = (1 << LINES) - 1;

/** Which of the five lines a third unit blocks, as bits. */
function linesBlockedByUnits(position: Position, unit: Unit, target: Unit): number {
  const eye = eyeOf(unit);
  const { centre, radius } = target.space;
  const dx = centre.x - eye.x;
  const dy = centre.y - eye.y;
  const length = lengthOf(dx, dy);
  let raised: boolean | undefined;
  let blocked = 0;
  for (const third of unitsOver(position, boxWith(boundsOf(target.space), eye))) {
    if (third.id === unit.id || third.id === target.id) continue;
    const { space } = third;
    const aside = (space.centre.x - eye.x) * dy - (space.centre.y - eye.y) * dx;
    if (Math.abs(aside) > (space.radius + radius) * length) continue;
    const lines = linesThrough(eye, target.space, space) & ~blocked;
    if (lines === 0) continue;
    raised ??= eitherIsOnHill(position, unit, centre, target);
    if (!raised || isOnHill(position, third)) blocked |= lines;
    if (blocked === ALL_LINES) break;
  }
  return blocked;
}

/** What is known of the lines between two units. One shot asks about them for its aim, its legality and its cover. */
interface View {
  readonly layout: number;
  readonly terrain: Terrain;
  readonly rules: Position['rules'];
  readonly unit: Unit;
  readonly target: Unit;
  /** The lines that no unit blocks, and that have yet to be tried against the terrain. */
  untried: number;
  clear: number;
}

let last: View | undefined;

function viewOf(position: Position, unit: Unit, target: Unit): View {
  const { terrain, rules } = position;
  const layout = layoutOf(position);
  const isSame = last?.unit === unit && last.target === target && last.layout === layout;
  if (last && isSame && last.terrain === terrain && last.rules === rules) return last;
  last = {
    layout,
    terrain,
    rules,
    unit,
    target,
    untried: ALL_LINES & ~linesBlockedByUnits(position, unit, target),
    clear: 0,
  };
  return last;
}

/** Whether at least `needed` of the five lines are clear. */
function hasClearLines(position: Position, unit: Unit, target: Unit, needed: number): boolean {
  const view = viewOf(position, unit, target);
  const { centre } = target.space;
  for (; view.clear < needed && view.untried !== 0; view.untried &= view.untried - 1) {
    const line = 31 - Math.clz32(view.untried & -view.untried);
    const to = line === 0 ? centre : cornerOf(target.space, line - 1);
    if (!pieceInTheWay(position, unit, to, centre, target)) view.clear++;
  }
  return view.clear >= needed;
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
