import type { Point } from '../../geometry/point.ts';
import { gapToPoint } from '../../geometry/space.ts';
import { isOnTable, type Position, type Unit } from '../../rules/position.ts';

/** The unit under a point or, failing that, the nearest within `slack` inches. */
export function unitAt(position: Position, point: Point, slack = 0): Unit | undefined {
  let found: Unit | undefined;
  let least = slack + 1e-9;
  for (const unit of position.units.filter(isOnTable)) {
    const gap = gapToPoint(unit.space, point);
    if (gap < least) [found, least] = [unit, gap];
  }
  return found;
}
