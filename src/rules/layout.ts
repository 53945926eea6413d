import type { RuleNumbers } from './numbers.ts';
import type { Troops } from './position.ts';
import { type Refusal, refuse } from './refusal.ts';
import { placesOf, rankLength } from './tray.ts';

interface Row {
  readonly start: number;
  readonly count: number;
  readonly hasHole: boolean;
}

/** A dot, a dash, an underscore or a space is an empty place; a letter is a figure, and `C` the commander. */
const EMPTY = /[.\-_ ·]/;

function rowsIn(layout: readonly string[]): Row[] {
  const rows = layout.map((text): Row => {
    const filled = [...text].flatMap((mark, index) => (EMPTY.test(mark) ? [] : [index]));
    const start = filled[0] ?? 0;
    return { start, count: filled.length, hasHole: filled.some((index, nth) => index !== start + nth) };
  });
  return rows.slice(0, rows.findLastIndex((row) => row.count > 0) + 1);
}

/** The figures in the first row that has any. */
export function filesOfLayout(layout: readonly string[]): number {
  return rowsIn(layout).find((row) => row.count > 0)?.count ?? 1;
}

/** Judges figures as they stand on a tray, first row along the front or leading edge. */
export function layoutRefusal(troops: Troops, layout: readonly string[], rules: RuleNumbers): Refusal | undefined {
  const unit = troops.id;
  const rank = rankLength(troops.creature.size, rules);
  const rows = rowsIn(layout);
  const marks = new Set([...layout.join('').toUpperCase()].filter((mark) => !EMPTY.test(mark)));
  if (troops.commander) marks.delete('C');
  if (marks.size > 1) return refuse('mixed-layout', { unit });

  const shown = rows.reduce((sum, row) => sum + row.count, 0);
  const [first] = rows;
  if (!first || shown !== placesOf(troops))
    return refuse('layout-count', { unit, actual: shown, limit: placesOf(troops) });
  const widest = Math.max(...rows.map((row) => row.count));
  if (widest > rank) return refuse('too-many-files', { unit, actual: widest, limit: rank });
  if (rows.length > rank) return refuse('too-many-rows', { unit, actual: rows.length, limit: rank });
  if (troops.formation === 'formed' && first.count < rank) {
    return refuse('short-rank', { unit, actual: first.count, limit: rank });
  }
  if (first.count === 0) return refuse('off-leading-edge', { unit });

  for (const [index, row] of rows.entries()) {
    const isFull = row.count === first.count && row.start === first.start;
    const isShortLast = index === rows.length - 1 && row.count < first.count;
    if (row.hasHole || !(isFull || isShortLast)) return refuse('layout-has-holes', { unit, actual: index + 1 });
    // Text cannot show half a place, so a last row may be that far from the centre.
    if (Math.abs(row.start + row.count / 2 - first.start - first.count / 2) > 0.5) {
      return refuse('layout-off-centre', { unit, actual: index + 1 });
    }
  }
  return undefined;
}
