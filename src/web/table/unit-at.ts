import { type Box, boxGap, type Point } from '../../geometry/point.ts';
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

/** The same, with plates, which are given in inches by unit. One lies over whatever it covers. */
export function touchedUnit(
  position: Position,
  point: Point,
  slack: number,
  plates: ReadonlyMap<Unit, Box>,
): { unit: Unit; gap: number } | undefined {
  const near = unitAt(position, point, slack);
  let found = near && { unit: near, gap: gapToPoint(near.space, point) };
  for (const [unit, box] of plates) {
    const gap = boxGap(box, [point.x, point.y, point.x, point.y]);
    // A near miss of a plate counts for less, since the ground around a unit is where it is sent.
    if (gap <= Math.min(slack / 2, found?.gap ?? slack)) found = { unit, gap };
  }
  return found;
}
