import { announceChange } from './changes.ts';
import { type Database, withDatabase } from './database.ts';
import { askToPersist } from './persistence.ts';
import { noteHeld, noteReleased } from './trouble.ts';

export interface Stored<T> {
  readonly id: string;
  readonly value: T;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

/** Plain JSON values under their ids. A backup can bring in anything, so validate what comes out. */
export interface Collection<T> {
  readonly name: string;
  /** The latest first. */
  list(): Promise<Stored<T>[]>;
  stored(id: string): Promise<Stored<T> | undefined>;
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

/** It is `held` in this tab if the browser refuses it, and a `conflict` if what is stored may not be replaced. */
export async function putItem(
  item: Item,
  mayReplace?: (stored: Item) => boolean,
): Promise<'saved' | 'held' | 'conflict'> {
  const key = keyOf(item);
  unsaved.set(key, item);
  const write = async (database: Database): Promise<'saved' | 'conflict'> => {
    const { store, done } = database.transaction('items', 'readwrite');
    const put = async (): Promise<'saved' | 'conflict'> => {
      const stored = mayReplace && (await store.get([item.collection, item.id]));
      if (stored && !mayReplace(stored)) return 'conflict';
      await store.put(item);
      return 'saved';
    };
    return (await Promise.all([put(), done]))[0];
  };
  const outcome = (await withDatabase(write)) ?? 'held';
  if (outcome === 'held') noteHeld(key);
  else if (unsaved.get(key) === item) release(key);
  if (outcome === 'saved') askToPersist();
  announceChange();
  return outcome;
}

/** A named collection, such as `armies`, `scenarios` or `creatures`. Every collection goes into the backup. */
export function collection<T>(name: string): Collection<T> {
  const stored = async (id: string): Promise<Stored<T> | undefined> =>
    (unsaved.get(keyOf({ collection: name, id })) ??
      (await withDatabase((database) => database.get('items', [name, id])))) as Stored<T> | undefined;
  return {
    name,
    list: async () => (await listItems(name)) as Stored<T>[],
    stored,
    get: async (id) => (await stored(id))?.value,
    put: async (id, value) => (await putItem({ collection: name, id, value, updated: Date.now() })) === 'saved',
    async remove(id: string): Promise<void> {
      release(keyOf({ collection: name, id }));
      await withDatabase((database) => database.delete('items', [name, id]));
      announceChange();
    },
  };
}
