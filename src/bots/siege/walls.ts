import { type Point, shifted } from '../../geometry/point.ts';
import { gapToPoint } from '../../geometry/space.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { footingOf, isInside } from '../../rules/siege/footing.ts';
import type { Work } from '../../rules/siege/fortification.ts';

/** The walls, gates and breaches that make a line: all that is or was in the way, but the towers. */
export function curtainOf({ terrain }: Position): Work[] {
  return terrain.works.filter(({ height, kind }) => height > 0 && kind !== 'tower');
}

/** A breach, a fallen tower or an open gate. */
export function isGap({ height, fallen, open }: Work): boolean {
  return height > 0 && (fallen || open);
}

/** So many inches out from the middle of its outer face, or in if negative. */
export function outFrom({ space }: Work, inches: number): Point {
  const { x, y } = shifted(space, 0, inches);
  return { x, y };
}

/** Whether a unit is on the walls, or behind the nearest of them. */
export function isWithin(position: Position, unit: Unit, curtain: readonly Work[]): boolean {
  if (footingOf(position, unit).height > 0) return true;
  const { centre } = unit.space;
  let nearest: Work | undefined;
  let least = Infinity;
  for (const work of curtain) {
    const apart = gapToPoint(work.space, centre);
    if (apart < least) [nearest, least] = [work, apart];
  }
  return nearest !== undefined && isInside(nearest, centre);
}

export function isFighting({ status, morale }: Unit): boolean {
  return status === 'active' && morale !== 'routed';
}

/** The one with the least cost, unless every cost is infinite. */
export function cheapest<T>(all: readonly T[], costOf: (each: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const each of all) {
    const cost = costOf(each);
    if (cost < least) [best, least] = [each, cost];
  }
  return best;
}
