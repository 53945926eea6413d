import { type Kysely, type Migration, Migrator } from 'kysely';
import type { Backend } from './tables.ts';

/** Only ever appended to. SQLite's steps share no transaction, so each must be safe to run twice. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-games-and-log': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('hueste_games')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('client', 'text', (column) => column.notNull())
        .addColumn('created', 'bigint', (column) => column.notNull())
        .addColumn('summary', 'text', (column) => column.notNull())
        .addColumn('due', 'bigint')
        .execute();
      await schema.createIndex('hueste_games_due').ifNotExists().on('hueste_games').column('due').execute();
      await schema
        .createIndex('hueste_games_client')
        .ifNotExists()
        .on('hueste_games')
        .columns(['client', 'created'])
        .execute();
      await schema
        .createTable('hueste_log')
        .ifNotExists()
        .addColumn('game', 'text', (column) => column.notNull().references('hueste_games.id').onDelete('cascade'))
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('fact', 'text', (column) => column.notNull())
        .addColumn('sealed', 'text')
        .addPrimaryKeyConstraint('hueste_log_key', ['game', 'seq'])
        .execute();
    },
  },
  '0002-health': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('hueste_health')
        .ifNotExists()
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('probe', 'text', (column) => column.notNull())
        .execute();
    },
  },
};

export class NewerDatabase extends Error {
  constructor(migration: string) {
    super(`The database has a migration that this release does not know: ${migration}`);
  }
}

/** In order. Throws `NewerDatabase` if one is unknown. */
export async function appliedMigrations({ db, schema }: Backend): Promise<string[]> {
  const tables = await db.introspection.getTables();
  if (!tables.some((table) => table.name === 'hueste_migration' && table.schema === schema)) return [];
  const applied = await db.selectFrom('hueste_migration').select('name').orderBy('name').execute();
  const unknown = applied.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) throw new NewerDatabase(unknown.name);
  return applied.map(({ name }) => name);
}

/** Brings a database up to date, or to some version. One from a newer release is refused before anything is written. */
export async function migrate(backend: Backend, version?: string): Promise<void> {
  await appliedMigrations(backend);
  backend.prepare?.();
  const migrator = new Migrator({
    db: backend.db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableSchema: backend.schema,
    migrationTableName: 'hueste_migration',
    migrationLockTableName: 'hueste_migration_lock',
  });
  const { error } = await (version === undefined ? migrator.migrateToLatest() : migrator.migrateTo(version));
  if (error) throw error;
  backend.migrated?.();
}
