import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { BattleRecord, Entry } from '../../rules/record.ts';
import type { BattleSummary } from './battles.ts';
import type { Stored } from './collections.ts';
import { noteTrouble } from './trouble.ts';

export const DATABASE = { name: 'hueste', version: 1 };

interface Schema extends DBSchema {
  battles: { key: string; value: BattleSummary };
  /** A record is kept in pieces, so that saving an order writes only that order. */
  heads: { key: string; value: Omit<BattleRecord, 'entries'> };
  entries: { key: [battle: string, sequence: number]; value: Entry };
  items: { key: [collection: string, id: string]; value: Stored<unknown> & { readonly collection: string } };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

function closeDatabase(): void {
  opening?.then((database) => database.close(), noteTrouble);
  opening = undefined;
}

function open(): Promise<Database> {
  return openDB<Schema>(DATABASE.name, DATABASE.version, {
    upgrade(database): void {
      database.createObjectStore('battles', { keyPath: 'id' });
      database.createObjectStore('heads');
      database.createObjectStore('entries');
      database.createObjectStore('items', { keyPath: ['collection', 'id'] });
    },
    blocking: closeDatabase,
    terminated: closeDatabase,
  });
}

/** Does some work on the database. If the browser refuses, it notes why and gives undefined. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
  try {
    opening ??= open();
    return await work(await opening);
  } catch (error) {
    noteTrouble(error);
    closeDatabase();
    return undefined;
  }
}

/** A short random name. `crypto.randomUUID` is absent over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 32).toString(32)).join('');
}
