import { mayBeWithin, type Space } from '../geometry/space.ts';
import { copyPosition, type Position, type Unit } from './position.ts';

/** With fewer units than this, a copy costs more than it saves. */
const CROWDED = 40;

/**
 * The index of the first unit from `start` on that is on the table and may be within `reach` of a space; -1 if none is.
 * Large battles spend much of their time here, so it passes over distant units with whole numbers and one branch.
 */
export function nextNear(units: readonly Unit[], space: Space, reach: number, start: number, notOfSide = ''): number {
  const { column, row } = space;
  const own = space.span + (Math.ceil(reach) | 0);
  for (let index = start; index < units.length; index++) {
    const unit = units[index] as Unit;
    if (unit.side === notOfSide) continue;
    const other = unit.space;
    const columns = other.column - column;
    const rows = other.row - row;
    const most = other.span + own;
    if (Math.imul(columns, columns) + Math.imul(rows, rows) > Math.imul(most, most)) continue;
    if (unit.status === 'active' && mayBeWithin(space, other, reach)) return index;
  }
  return -1;
}

/** The position without the units that are more than a keep-away beyond `reach`, for many questions about one unit. */
export function neighbourhood(position: Position, unit: Unit, reach: number): Position {
  const { units } = position;
  if (units.length < CROWDED) return position;
  const most = reach + position.rules.keepAway;
  const near: Unit[] = [];
  for (let at = nextNear(units, unit.space, most, 0); at >= 0; at = nextNear(units, unit.space, most, at + 1)) {
    near.push(units[at] as Unit);
  }
  return copyPosition(position, near);
}
