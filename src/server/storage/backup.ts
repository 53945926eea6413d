import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Kysely } from 'kysely';
import { appliedMigrations, migrate } from './migrations.ts';
import { backendOf, sqliteFileOf } from './open.ts';
import { type Backend, DatabaseInUse, type Tables } from './tables.ts';

// A backup is a SQLite file, whichever database it came from, and a server can run on it as it is.

const ROWS_AT_ONCE = 200;

export interface Copied {
  readonly games: number;
  /** Games that the target had already, and that were left as they are there. */
  readonly kept: number;
}

/** No server has ever run on it. */
export class NoGames extends Error {}

async function copyLog(from: Kysely<Tables>, to: Kysely<Tables>, game: string): Promise<void> {
  const log = from.selectFrom('hueste_log').selectAll().where('game', '=', game).orderBy('seq').limit(ROWS_AT_ONCE);
  for (let seq = 0; ; seq += ROWS_AT_ONCE) {
    const rows = await log.where('seq', '>=', seq).execute();
    for (const row of rows) await to.insertInto('hueste_log').values(row).execute();
    if (rows.length < ROWS_AT_ONCE) return;
  }
}

async function copyGames(from: Kysely<Tables>, to: Kysely<Tables>): Promise<Copied> {
  const index = from.selectFrom('hueste_games').selectAll().orderBy('id').limit(ROWS_AT_ONCE);
  const copied = { games: 0, kept: 0 };
  for (
    let rows = await index.execute();
    rows.length > 0;
    rows = await index.where('id', '>', rows.at(-1)?.id ?? '').execute()
  ) {
    for (const row of rows) {
      const insert = to.insertInto('hueste_games').values(row);
      const { numInsertedOrUpdatedRows } = await insert.onConflict((it) => it.doNothing()).executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows) await copyLog(from, to, row.id);
      copied[numInsertedOrUpdatedRows ? 'games' : 'kept']++;
    }
  }
  return copied;
}

async function using<T>(database: string, work: (backend: Backend) => Promise<T>): Promise<T> {
  // A fault that matters here also fails the query in hand.
  const backend = await backendOf(database, () => undefined);
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** Copies every game as it stood at one moment, all or none. The source is only read, so its server may be running. */
async function copy(
  source: string,
  target: string,
  ready: (to: Backend, version: string) => Promise<void>,
): Promise<Copied> {
  const file = sqliteFileOf(source);
  if (file !== undefined && !existsSync(file)) throw new NoGames();
  return using(source, async (from) => {
    const version = (await appliedMigrations(from)).at(-1);
    if (version === undefined) throw new NoGames();
    return using(target, async (to) => {
      await ready(to, version);
      return from.snapshot((reading) => to.write((writing) => copyGames(reading, writing)));
    });
  });
}

/** The file is replaced whole or not at all. It has the source's version, so the release that wrote the source opens it. */
export async function backUp(database: string, path: string): Promise<Copied> {
  // A journal beside it belongs to a database in use, and would be played over the copy.
  if (existsSync(`${path}-wal`)) throw new DatabaseInUse();
  const partial = `${path}.${randomUUID()}`;
  try {
    const copied = await copy(database, `sqlite:${partial}`, (to, version) =>
      migrate({ ...to, prepare: undefined }, version),
    );
    await rename(partial, path);
    return copied;
  } finally {
    await rm(partial, { force: true });
  }
}

/** Adds the games that the database lacks. */
export function restore(path: string, database: string): Promise<Copied> {
  return copy(`sqlite:${path}`, database, (to) => migrate(to));
}
