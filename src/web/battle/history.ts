import { computed, type ReadonlySignal } from '@preact/signals';
import type { Position } from '../../rules/position.ts';
import { type Entry, type Play, positionAfter } from '../../rules/record.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';

/** An entry of the record, with the position that it found. */
export interface Chapter {
  readonly entry: Entry;
  readonly before: Position;
  readonly after: Position;
  readonly takenBack: boolean;
  /** The plays that a take-back cancelled. */
  readonly cancelled?: readonly Play[];
}

export interface History {
  readonly chapters: ReadonlySignal<readonly Chapter[]>;
  /** The latest orders that one player gave in a row. */
  readonly lastTurn: ReadonlySignal<readonly Chapter[]>;
}

/** Follows the entries that have been shown. Each is applied once, however long the battle grows. */
export function historyOf(
  scenario: Scenario,
  entries: ReadonlySignal<readonly Entry[]>,
  told: ReadonlySignal<number>,
): History {
  const start = startingPosition(scenario);
  const known = new WeakMap<Entry, Chapter>();
  const chapters = computed(() => {
    const all: Chapter[] = [];
    const standing: number[] = [];
    for (const entry of entries.value.slice(0, told.value)) {
      const before = all[standing.at(-1) ?? -1]?.after ?? start;
      if (entry.type === 'takeBack') {
        const undone = standing.splice(Math.max(1, standing.length - entry.count));
        for (const index of undone) all[index] = { ...(all[index] as Chapter), takenBack: true };
        const cancelled = undone.map((index) => all[index]?.entry as Play);
        all.push({ entry, before, after: before, takenBack: false, cancelled });
        continue;
      }
      const old = known.get(entry);
      const chapter =
        old?.before === before ? old : { entry, before, after: positionAfter(before, entry.events), takenBack: false };
      known.set(entry, chapter);
      standing.push(all.push(chapter) - 1);
    }
    return all;
  });
  const lastTurn = computed(() => {
    const orders = chapters.value.filter(({ entry, takenBack }) => entry.type === 'order' && !takenBack).slice(-3);
    return orders.slice(orders.findLastIndex(({ before }) => before.toAct !== orders.at(-1)?.before.toAct) + 1);
  });
  return { chapters, lastTurn };
}
