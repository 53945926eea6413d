import { join } from 'node:path';
import envPaths from 'env-paths';
import { migrate } from './migrations.ts';
import { Store } from './store.ts';
import type { Backend } from './tables.ts';

const POSTGRES = /^postgres(ql)?:\/\//i;
const OTHER_URL = /^[a-z][a-z\d+.-]+:\/\//i;

export function defaultDatabase(): string {
  return join(envPaths('hueste', { suffix: '' }).data, 'games.sqlite');
}

/** For a person to read: without a password, wherever in the address it stood. */
export function databaseName(database: string): string {
  if (!OTHER_URL.test(database)) return database;
  return database.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}

/** Undefined if the database is no file. */
export function sqliteFileOf(database: string): string | undefined {
  const path = database.replace(/^(sqlite|file):(\/\/)?/i, '');
  return OTHER_URL.test(path) ? undefined : path;
}

export async function backendOf(database: string, warn: (error: unknown) => void): Promise<Backend> {
  if (POSTGRES.test(database)) return (await import('./postgres.ts')).postgresBackend(database, warn);
  const path = sqliteFileOf(database);
  if (path === undefined) throw new RangeError('Expected a file, sqlite:FILE or postgres://…');
  return (await import('./sqlite.ts')).sqliteBackend(path, warn);
}

/** Opens `postgres://…`, `sqlite:FILE` or a file's path for a server, and brings it up to date. */
export async function openStore(database: string, warn: (error: unknown) => void): Promise<Store> {
  const backend = await backendOf(database, warn);
  try {
    backend.claim?.();
    await migrate(backend);
  } catch (error) {
    await backend.close();
    throw error;
  }
  return new Store(backend);
}
