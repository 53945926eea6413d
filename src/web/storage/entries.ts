import type { Entry } from '../../rules/record.ts';

/** Reading a record from a file may put its keys in another order. */
function canonical(entry: Entry | undefined): string {
  return JSON.stringify(entry, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Whether one record is the other, or the other played further. */
export function beginsWith(entries: readonly Entry[], start: readonly Entry[]): boolean {
  return (
    start.length <= entries.length && start.every((entry, index) => canonical(entry) === canonical(entries[index]))
  );
}
