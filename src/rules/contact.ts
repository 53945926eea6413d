import { boxCorners, clamp, poseAt, shifted, TOLERANCE } from '../geometry/point.ts';
import { isBeyond } from '../geometry/polygon.ts';
import { addSlideStops } from '../geometry/slide.ts';
import {
  cornerOf,
  cornersOf,
  isWithin,
  movedTo,
  overlaps,
  rightOf,
  type Side,
  type Space,
  segmentCrossesSpace,
  sideLength,
  sidePose,
  spaceAt,
} from '../geometry/space.ts';
import { quadrilateral, type Sweep, strip } from '../geometry/sweep.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { isAloft } from './aloft.ts';
import { arcOf, eyeOf } from './arcs.ts';
import { unitsNear, unitsOver } from './census.ts';
import { enemyCrossed, friendBlocks, pieceCrossed } from './clear-path.ts';
import { isClear } from './clear-space.ts';
import type { Position, Unit } from './position.ts';
import { isRefusal, pieceFacts, type Refusal, refuse } from './refusal.ts';
import { barriersOf } from './siege/footing.ts';
import { stormOf } from './siege/storm.ts';
import type { Piece } from './terrain.ts';
import { flies } from './troops.ts';

export interface Contact {
  /** The side of the target that it meets. */
  readonly side: Side;
  readonly space: Space;
  readonly lane: Sweep;
  /** Difficult terrain that the lane crosses. */
  readonly difficult: Piece | undefined;
}

/** How far off centre two edges may be and still share 1", or all of the shorter. */
export function mostOffset(position: Position, oneEdge: number, otherEdge: number): number {
  return (oneEdge + otherEdge) / 2 - Math.min(position.rules.contactEdge, oneEdge, otherEdge);
}

/** The offsets at which a sliding unit would just touch something, nearest first. */
function slides(position: Position, unit: Unit, centred: Space, offset: number, most: number): number[] {
  const stops: number[] = [];
  const { width, depth } = centred;
  const track = spaceAt(centred, width + 2 * (most + TOLERANCE) + 0.1, depth);
  if (!isWithin(track, position.table)) addSlideStops(stops, centred, boxCorners(position.table));
  for (const other of unitsNear(position, track, 0)) {
    if (other.id !== unit.id && overlaps(track, other.space)) addSlideStops(stops, centred, cornersOf(other.space));
  }
  for (const piece of barriersOf(position, unit)) {
    if (!isBeyond(piece, track.centre, track.radius)) addSlideStops(stops, centred, piece.points);
  }
  const towardEye = rightOf(centred, eyeOf(unit)) >= offset - TOLERANCE ? 1 : -1;
  // Ways that are equal within the tolerance go toward its own eye.
  const length = (stop: number): number =>
    Math.abs(stop - offset) - (Math.sign(stop - offset) === towardEye ? TOLERANCE : 0);
  const offsets: number[] = [];
  for (const stop of stops) {
    if (Math.abs(stop) > most + TOLERANCE) continue;
    const clamped = clamp(stop, -most, most);
    if (offsets.includes(clamped)) continue;
    let at = offsets.length;
    for (; at > 0 && length(offsets[at - 1] as number) > length(clamped); at--) offsets[at] = offsets[at - 1] as number;
    offsets[at] = clamped;
  }
  return offsets;
}

/** Sets a unit's front flush against one side of a target, sliding along it if need be. */
export function placeAgainst(
  position: Position,
  unit: Unit,
  target: Unit,
  side: Side,
  offset: number,
): Space | Refusal {
  const outward = sidePose(target.space, side);
  const flush = poseAt(outward, normalFacing(outward.facing + 180));
  const most = mostOffset(position, unit.space.width, sideLength(target.space, side));
  if (!(Math.abs(offset) <= most + TOLERANCE)) {
    return refuse('offset-too-far', { unit: unit.id, other: target.id, actual: Math.abs(offset), limit: most });
  }
  const wanted = movedTo(unit.space, shifted(flush, offset, 0));
  if (isClear(position, unit, wanted)) return wanted;
  for (const stop of slides(position, unit, movedTo(unit.space, flush), offset, most)) {
    const space = movedTo(unit.space, shifted(flush, stop, 0));
    if (isClear(position, unit, space)) return space;
  }
  return refuse('no-room', { unit: unit.id, other: target.id, shape: cornersOf(wanted) });
}

function laneTo(position: Position, { formation, space: from }: Unit, to: Space): Sweep {
  if (formation === 'unformed') return strip(from.centre, to.centre, position.rules.laneWidth);
  return quadrilateral(cornerOf(from, 0), cornerOf(to, 0), cornerOf(to, 1), cornerOf(from, 1));
}

/** The formed friend, if any, on the line that the middle of a formed unit's front follows along its lane. */
function friendBefore(position: Position, unit: Unit, to: Space, lane: Sweep): Unit | undefined {
  for (const other of unitsOver(position, lane.box)) {
    if (friendBlocks(unit, other) && segmentCrossesSpace(unit.space, to, other.space)) return other;
  }
  return undefined;
}

export function makeContact(position: Position, unit: Unit, target: Unit, offset: number): Contact | Refusal {
  if (isAloft(position, target) && !flies(unit)) return refuse('aloft', { unit: unit.id, other: target.id });
  const storm = stormOf(position, unit, target);
  if (storm && isRefusal(storm)) return storm;
  const ground = storm?.ground ?? position;
  const side = storm?.side ?? arcOf(target.space, eyeOf(unit));
  const space = placeAgainst(ground, unit, target, side, offset);
  if (isRefusal(space)) return space;
  const lane = laneTo(position, unit, space);
  const shape = lane.points;
  const other = enemyCrossed(position, unit, lane, target) ?? friendBefore(position, unit, space, lane);
  if (other) return refuse('lane-through-unit', { unit: unit.id, other: other.id, shape });
  const piece = pieceCrossed(unit, lane, barriersOf(ground, unit));
  if (piece) return refuse('lane-through-terrain', { unit: unit.id, ...pieceFacts(piece), shape });
  return { side, space, lane, difficult: storm?.work.body ?? pieceCrossed(unit, lane, position.terrain.difficult) };
}
