import { differenceOf, type Share } from './interval.ts';
import type { SideSummary, Summary } from './summary.ts';

/** How a side's share of wins changes from the first variant to the second. */
export interface Change extends Share {
  readonly side: string;
  readonly before: number;
  readonly after: number;
  /** The interval leaves out zero, so luck alone is an unlikely cause. */
  readonly clear: boolean;
}

/** Sides are paired by id or, where the variants name them differently, by seat. */
export function changesBetween(first: Summary, second: Summary): Change[] {
  const isNew = ({ id }: SideSummary): boolean => !first.sides.some((side) => side.id === id);
  return first.sides.flatMap((side, seat) => {
    const other = second.sides.find(({ id }) => id === side.id) ?? second.sides.slice(seat, seat + 1).find(isNew);
    if (!other) return [];
    const difference = differenceOf(side, other);
    const clear = difference.low > 0 || difference.high < 0;
    return [{ side: side.id, before: side.share, after: other.share, ...difference, clear }];
  });
}
