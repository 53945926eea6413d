import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Backend, Tables } from './tables.ts';

const IN_MEMORY = ':memory:';

const MOST_STATEMENTS = 64;

/** The file holds the dice's secrets, so it is made readable by its owner alone. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
}

export function sqliteBackend(path: string): Backend {
  if (path !== IN_MEMORY) createPrivately(path);
  const file = new Database(path);
  file.exec('pragma busy_timeout = 5000');
  // Kysely prepares each query afresh, and a statement's native memory is freed only when the collector gets to it.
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
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    close(): void {
      file.close();
    },
  };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  let prepared = false;
  return {
    db,
    groupsWrites: true,
    prepare(): void {
      // `full` waits for the disk at each commit, so an acknowledged order outlives a power cut.
      file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
      prepared = true;
    },
    async close(): Promise<void> {
      // Leaves one whole file, which is what people copy.
      if (prepared) file.exec('pragma wal_checkpoint(truncate)');
      await db.destroy();
    },
  };
}
