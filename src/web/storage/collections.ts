import { announceChange } from './changes.ts';
import { withDatabase } from './database.ts';
import { noteHeld, noteReleased } from './trouble.ts';

export interface Stored<T> {
  readonly id: string;
  readonly value: T;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

/** Plain JSON values under their ids. A backup can bring in anything, so validate what comes out. */
export interface Collection<T> {
  /** The latest first. */
  list(): Promise<Stored<T>[]>;
  get(id: string): Promise<T | undefined>;
  /** False if the browser refused it: the page then says so, and the value lasts as long as the tab. */
  put(id: string, value: T): Promise<boolean>;
  remove(id: string): Promise<void>;
}

export type Item = Stored<unknown> & { readonly collection: string };

const unsaved = new Map<string, Item>();

function keyOf({ collection, id }: Pick<Item, 'collection' | 'id'>): string {
  return JSON.stringify([collection, id]);
}

function release(key: string): void {
  unsaved.delete(key);
  noteReleased(key);
}

/** One collection's items or, without a name, those of all. */
export async function listItems(name?: string): Promise<Item[]> {
  const saved = await withDatabase((database) =>
    database.getAll('items', name === undefined ? null : IDBKeyRange.bound([name], [name, []])),
  );
  const held = [...unsaved.values()].filter((item) => name === undefined || item.collection === name);
  return [...held, ...(saved ?? []).filter((item) => !unsaved.has(keyOf(item)))].sort((a, b) => b.updated - a.updated);
}

export async function putItem(item: Item): Promise<boolean> {
  const key = keyOf(item);
  unsaved.set(key, item);
  const saved = (await withDatabase((database) => database.put('items', item))) !== undefined;
  if (!saved) noteHeld(key);
  else if (unsaved.get(key) === item) release(key);
  announceChange();
  return saved;
}

/** A named collection, such as `armies`, `scenarios` or `creatures`. Every collection goes into the backup. */
export function collection<T>(name: string): Collection<T> {
  return {
    list: async () => (await listItems(name)) as Stored<T>[],
    async get(id: string): Promise<T | undefined> {
      const held = unsaved.get(keyOf({ collection: name, id }));
      return (held ?? (await withDatabase((database) => database.get('items', [name, id]))))?.value as T | undefined;
    },
    put: (id, value) => putItem({ collection: name, id, value, updated: Date.now() }),
    async remove(id: string): Promise<void> {
      release(keyOf({ collection: name, id }));
      await withDatabase((database) => database.delete('items', [name, id]));
      announceChange();
    },
  };
}
