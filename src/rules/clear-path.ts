import { type Sweep, sweepCrossesPolygon, sweepCrossesSpace, sweepIsWithin } from '../geometry/sweep.ts';
import { unitsOver } from './census.ts';
import type { Position, Unit } from './position.ts';
import { pieceFacts, type Refusal, refuse } from './refusal.ts';
import { barriersOf } from './siege/footing.ts';
import type { Piece } from './terrain.ts';
import { flies } from './troops.ts';

/** The first of the pieces that a path or lane crosses. Flight ignores them all. */
export function pieceCrossed(unit: Unit, sweep: Sweep, pieces: readonly Piece[]): Piece | undefined {
  if (flies(unit)) return undefined;
  for (const piece of pieces) if (sweepCrossesPolygon(sweep, piece)) return piece;
  return undefined;
}

/** The first enemy, other than the target, that a lane crosses. */
export function enemyCrossed(position: Position, unit: Unit, sweep: Sweep, target?: Unit): Unit | undefined {
  if (flies(unit)) return undefined;
  for (const other of unitsOver(position, sweep.box)) {
    if (other.side !== unit.side && other !== target && sweepCrossesSpace(sweep, other.space)) return other;
  }
  return undefined;
}

/** A friend is in the way only when both units are formed. */
export function friendBlocks(unit: Unit, other: Unit): boolean {
  return (
    other.formation === 'formed' && unit.formation === 'formed' && other.side === unit.side && other.id !== unit.id
  );
}

export function pathRefusal(position: Position, unit: Unit, sweep: Sweep): Refusal | undefined {
  const shape = sweep.points;
  if (!sweepIsWithin(sweep, position.table)) return refuse('path-off-table', { unit: unit.id, shape });
  if (flies(unit)) return undefined;
  for (const other of unitsOver(position, sweep.box)) {
    if ((other.side !== unit.side || friendBlocks(unit, other)) && sweepCrossesSpace(sweep, other.space)) {
      return refuse('path-through-unit', { unit: unit.id, other: other.id, shape });
    }
  }
  const piece = pieceCrossed(unit, sweep, barriersOf(position, unit));
  return piece && refuse('path-through-terrain', { unit: unit.id, ...pieceFacts(piece), shape });
}
