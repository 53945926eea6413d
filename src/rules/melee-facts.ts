import { TOLERANCE } from '../geometry/point.ts';
import { gapToPolygon, segmentCrossesPolygon, spaceOverlapsPolygon } from '../geometry/polygon.ts';
import { aheadOf, extentAlong, rightOf, type Side } from '../geometry/space.ts';
import { faceOf } from './arcs.ts';
import { engagedSide } from './engaged.ts';
import type { MeleeFacts } from './melee.ts';
import type { Position, Unit } from './position.ts';
import { amongWorks } from './siege/storm.ts';
import { isOnHill } from './sight.ts';
import { isIn } from './terrain.ts';
import { commanderPlace, placeSize, placesInRow, rowsOf } from './tray.ts';

/** The first and last file (on a flank, rank) whose end touches the target, corners included. */
function touchingLines(position: Position, unit: Unit, target: Unit, side: Side): [number, number] {
  const { space } = unit;
  const place = placeSize(unit.creature.size, position.rules);
  const onFlank = faceOf(side) === 'flank';
  const middle = onFlank
    ? space.depth / 2 - aheadOf(space, target.space.centre)
    : space.width / 2 + rightOf(space, target.space.centre);
  const half = onFlank
    ? extentAlong(target.space, space.aheadX, space.aheadY)
    : extentAlong(target.space, space.aheadY, -space.aheadX);
  const lines = onFlank ? rowsOf(unit) : placesInRow(unit, 0);
  return [
    Math.max(0, Math.ceil((middle - half - TOLERANCE) / place) - 1),
    Math.min(lines - 1, Math.floor((middle + half + TOLERANCE) / place)),
  ];
}

function commanderTouches(unit: Unit, side: Side, first: number, last: number): boolean {
  if (unit.commander?.leads !== 'front') return false;
  const file = commanderPlace(unit);
  if (side === 'left') return first === 0 && file === 0;
  if (side === 'right') return first === 0 && file === placesInRow(unit, 0) - 1;
  return first <= file && file <= last && (side === 'front' || rowsOf(unit) === 1);
}

function isAcrossWall(position: Position, { space: from }: Unit, { space: to }: Unit): boolean {
  for (const wall of position.terrain.walls) {
    if (!segmentCrossesPolygon(from.centre, to.centre, wall) || spaceOverlapsPolygon(to, wall)) continue;
    if (gapToPolygon(to, wall) <= position.rules.wallReach + TOLERANCE) return true;
  }
  return false;
}

export type MeleeManner = Pick<MeleeFacts, 'charging' | 'beganEngaged' | 'duel' | 'first'>;

/** Reduces two engaged units to the facts of their melee. */
export function meleeFacts(position: Position, unit: Unit, target: Unit, manner: MeleeManner): MeleeFacts {
  const through = engagedSide(position, unit, target) ?? 'front';
  const [first, last] = touchingLines(position, unit, target, through);
  const facts: MeleeFacts = {
    through: faceOf(through),
    against: faceOf(engagedSide(position, target, unit) ?? 'front'),
    // From a wall, a unit may strike at one that none of its files is level with.
    touching: Math.max(1, last - first + 1),
    commanderTouches: commanderTouches(unit, through, first, last),
    charging: manner.charging,
    beganEngaged: manner.beganEngaged,
    inDifficult: isIn(position.terrain.difficult, unit.space.centre),
    acrossWall: isAcrossWall(position, unit, target),
    higherGround: isOnHill(position, unit) && !isOnHill(position, target),
    duel: manner.duel,
    first: manner.first,
  };
  return position.terrain.works.length === 0 ? facts : amongWorks(position, unit, target, facts);
}
