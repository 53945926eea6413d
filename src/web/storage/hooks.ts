import { useAsync } from '../ui/use-async.ts';
import { type BattleSummary, listBattles } from './battles.ts';
import { storageChanges } from './changes.ts';
import type { Collection, Stored } from './collections.ts';

/** A collection's items, kept up to date with this tab and others; undefined while they load. */
export function useCollection<T>(collection: Collection<T>): Stored<T>[] | undefined {
  return useAsync(collection.list, [storageChanges.value]);
}

export function useBattles(): BattleSummary[] | undefined {
  return useAsync(listBattles, [storageChanges.value]);
}
