import { mayBeWithin } from '../geometry/space.ts';
import { copyPosition, type Position, type Unit } from './position.ts';

/** With fewer units than this, a copy costs more than it saves. */
const CROWDED = 40;

/** The position without the units that are more than a keep-away beyond `reach`, for many questions about one unit. */
export function neighbourhood(position: Position, unit: Unit, reach: number): Position {
  if (position.units.length < CROWDED) return position;
  const near = copyPosition(position);
  let count = 0;
  for (const other of position.units) {
    if (other.status !== 'active' || !mayBeWithin(unit.space, other.space, reach + position.rules.keepAway)) continue;
    near.units[count++] = other;
  }
  near.units.length = count;
  return near;
}
