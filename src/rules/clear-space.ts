import { distance, type Point, poseAt, shifted } from '../geometry/point.ts';
import { spaceOverlapsPolygon } from '../geometry/polygon.ts';
import { centredOn, cornersOf, isNearerThan, isWithin, overlaps, type Space } from '../geometry/space.ts';
import { enemiesNear, unitsNear } from './census.ts';
import type { Position, Troops, Unit } from './position.ts';
import { pieceFacts, type Refusal, refuse } from './refusal.ts';
import { barriersFor } from './siege/footing.ts';
import type { Piece } from './terrain.ts';

/** The other unit that the unit would overlap in that space. */
export function unitUnder(position: Position, unit: Troops, space: Space): Unit | undefined {
  for (const other of unitsNear(position, space, 0))
    if (other.id !== unit.id && overlaps(space, other.space)) return other;
  return undefined;
}

function pieceUnder(position: Position, unit: Troops, space: Space): Piece | undefined {
  for (const piece of barriersFor(position, unit, space)) if (spaceOverlapsPolygon(space, piece)) return piece;
  return undefined;
}

function enemyTooNear(position: Position, { player }: Troops, space: Space): Unit | undefined {
  const { keepAway } = position.rules;
  for (const other of enemiesNear(position, player, space, keepAway)) {
    if (isNearerThan(space, other.space, keepAway)) return other;
  }
  return undefined;
}

export function isClear(position: Position, unit: Troops, space: Space): boolean {
  return isWithin(space, position.table) && !unitUnder(position, unit, space) && !pieceUnder(position, unit, space);
}

/** Clear, and no nearer to an enemy than keep-away allows. */
export function isClearAndAway(position: Position, unit: Troops, space: Space): boolean {
  return isClear(position, unit, space) && !enemyTooNear(position, unit, space);
}

/** `isClearAndAway` for a search, in which whoever barred one space will most likely bar the next. */
export function searchingClear(position: Position, unit: Troops): (space: Space) => boolean {
  let last: Unit | undefined;
  const bars = (other: Unit, space: Space): boolean =>
    overlaps(space, other.space) ||
    (other.side !== unit.side && isNearerThan(space, other.space, position.rules.keepAway));
  return (space) => {
    if ((last && bars(last, space)) || !isWithin(space, position.table)) return false;
    const other = unitUnder(position, unit, space) ?? enemyTooNear(position, unit, space);
    last = other ?? last;
    return !other && !pieceUnder(position, unit, space);
  };
}

export function clearSpaceRefusal(position: Position, unit: Troops, space: Space): Refusal | undefined {
  if (!isWithin(space, position.table)) return refuse('off-table', { unit: unit.id, shape: cornersOf(space) });
  const other = unitUnder(position, unit, space);
  if (other) return refuse('on-unit', { unit: unit.id, other: other.id, shape: cornersOf(space) });
  const piece = pieceUnder(position, unit, space);
  return piece && refuse('on-terrain', { unit: unit.id, ...pieceFacts(piece), shape: cornersOf(space) });
}

export function keepAwayRefusal(position: Position, unit: Troops, space: Space): Refusal | undefined {
  const other = enemyTooNear(position, unit, space);
  const limit = position.rules.keepAway;
  return other && refuse('too-near-enemy', { unit: unit.id, other: other.id, limit, shape: cornersOf(space) });
}

export function setDownRefusal(position: Position, unit: Troops, space: Space): Refusal | undefined {
  return clearSpaceRefusal(position, unit, space) ?? keepAwayRefusal(position, unit, space);
}

const RING = 0.25;
const SPOKE = 15;

/** The nearest place to set a space down, searched in rings, and in each ring from straight behind. */
export function nearestClearSpot(position: Position, unit: Troops, space: Space, around: Point): Space | undefined {
  const furthest = distance({ x: 0, y: 0 }, { x: position.table[2], y: position.table[3] });
  const isFree = searchingClear(position, unit);
  for (let radius = 0; radius <= furthest; radius += RING) {
    for (let spoke = 0; spoke < (radius === 0 ? 1 : 360 / SPOKE); spoke++) {
      const turn = Math.ceil(spoke / 2) * SPOKE * (spoke % 2 === 0 ? 1 : -1);
      const spot = centredOn(space, shifted(poseAt(around, space.facing + turn), 0, -radius), space.facing);
      if (isFree(spot)) return spot;
    }
  }
  return undefined;
}
