import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { type Backend, DatabaseInUse, type Tables } from './tables.ts';

const IN_MEMORY = ':memory:';

const MOST_STATEMENTS = 64;
/** How long a write waits for another program to let go of the file. */
const PATIENCE_MS = 5_000;
/** SQLite waits on the thread that serves every game, so it is left only this much of the waiting at a time. */
const BLOCKING_MS = 10;
const RETRY_MS = 50;
const CHECKPOINT_MS = 1_000;

/** The file holds the dice's secrets, so it is made readable by its owner alone. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
}

function isBusy(error: unknown): boolean {
  return /^SQLITE_BUSY/.test((error as { code?: string }).code ?? '');
}

/** The system lets go of this lock however the process ends. It is on a file apart, so that readers are not kept out. */
function lockBeside(path: string): Database.Database {
  const lock = new Database(`${realpathSync(path)}-lock`);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new DatabaseInUse() : error;
  }
}

/** Kysely prepares each query afresh, and a statement's native memory is freed only when the collector gets to it. */
function kyselyOn(file: Database.Database): Kysely<Tables> {
  const statements = new Map<string, SqliteStatement>();
  const database = {
    prepare(sql: string): SqliteStatement {
      const known = statements.get(sql);
      if (known) return known;
      if (statements.size === MOST_STATEMENTS) statements.clear();
      const statement = file.prepare(sql) as SqliteStatement;
      statements.set(sql, statement);
      return statement;
    },
    close(): void {
      file.close();
    },
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

export function sqliteBackend(path: string, warn: (error: unknown) => void): Backend {
  if (path !== IN_MEMORY && !existsSync(path)) createPrivately(path);
  const file = new Database(path);
  file.exec(`pragma busy_timeout = ${PATIENCE_MS}`);
  const db = kyselyOn(file);
  let prepared = false;
  let lock: Database.Database | undefined;
  let settling: NodeJS.Timeout | undefined;

  /** Moves what was written from the journal into the file itself, which is what people copy. */
  const settle = (): void => {
    settling = undefined;
    db.connection()
      .execute(async () => file.exec('pragma wal_checkpoint(passive)'))
      .catch(warn);
  };

  // libsql cannot reset a prepared statement that timed out, and while one is active nothing can commit. So the lock is
  // taken first, by a statement that is not kept.
  const tryWrite: Backend['write'] = (work) =>
    db.connection().execute(async (within) => {
      file.exec('begin immediate');
      try {
        const result = await work(within);
        file.exec('commit');
        settling ??= setTimeout(settle, CHECKPOINT_MS).unref();
        return result;
      } finally {
        if (file.inTransaction) file.exec('rollback');
      }
    });

  return {
    db,
    groupsWrites: true,
    claim(): void {
      if (path !== IN_MEMORY) lock = lockBeside(path);
    },
    prepare(): void {
      // `full` waits for the disk at each commit, so an acknowledged order outlives a power cut.
      file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
      prepared = true;
    },
    migrated(): void {
      file.exec(`pragma busy_timeout = ${BLOCKING_MS}`);
    },
    async write<T>(work: (within: Kysely<Tables>) => Promise<T>): Promise<T> {
      const deadline = performance.now() + PATIENCE_MS;
      for (;;) {
        try {
          return await tryWrite(work);
        } catch (error) {
          if (!isBusy(error) || performance.now() > deadline) throw error;
          await sleep(RETRY_MS);
        }
      }
    },
    snapshot: (work) => db.transaction().execute(work),
    async close(): Promise<void> {
      clearTimeout(settling);
      try {
        if (prepared) file.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma wal_checkpoint(truncate)`);
      } finally {
        await db.destroy();
        lock?.close();
      }
    },
  };
}
