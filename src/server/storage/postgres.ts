import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Backend, Listener, Tables } from './tables.ts';

const TIMEOUT_MS = 10_000;
const RETRY_MS = 500;

/** One connection that listens until it fails. A dead network says nothing, so the connection is asked now and then. */
async function listenOnce(
  config: pg.ClientConfig,
  channel: string,
  listener: Listener,
  stop: AbortSignal,
): Promise<void> {
  const client = new pg.Client({ ...config, application_name: 'hueste-listener' });
  const lost = new AbortController();
  const end = (): void => lost.abort();
  stop.addEventListener('abort', end);
  client.on('error', end).on('end', end);
  client.on('notification', ({ payload }) => listener.hear(payload ?? ''));
  try {
    await client.connect();
    await client.query(`listen ${channel}`);
    listener.resumed();
    for (;;) {
      await sleep(TIMEOUT_MS, undefined, { signal: lost.signal });
      await client.query('select 1');
    }
  } finally {
    stop.removeEventListener('abort', end);
    await client.end();
  }
}

/** The schema in which the search path finds Hueste's tables, or else would make them. */
async function schemaOf(db: Kysely<Tables>): Promise<{ name: string; oid: number }> {
  const { rows } = await sql<{ name: string; oid: number }>`
    select nspname as name, oid from pg_namespace where oid = coalesce(
      (select relnamespace from pg_class where oid = to_regclass('hueste_migration')),
      (select oid from pg_namespace where nspname = current_schema()))`.execute(db);
  if (!rows[0]) throw new RangeError('No schema of the search path exists. Create one first.');
  return rows[0];
}

export async function postgresBackend(url: string, warn: (error: unknown) => void): Promise<Backend> {
  const config = { connectionString: url, connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
  const pool = new pg.Pool({ ...config, application_name: 'hueste', max: 10, keepAlive: true });
  pool.on('error', warn);
  // A connection that dies while it is lent out also fails its query, which is where that is handled.
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const schema = await schemaOf(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  // Channels belong to the whole database, and two schemas may hold copies of one game.
  const channel = `hueste_${schema.oid}`;
  const stop = new AbortController();
  let listening: Promise<void> | undefined;

  async function keepListening(listener: Listener, tried: () => void): Promise<void> {
    let warned = false;
    const resumed = (): void => {
      warned = false;
      listener.resumed();
      tried();
    };
    while (!stop.signal.aborted) {
      await listenOnce(config, channel, { hear: listener.hear, resumed }, stop.signal).catch((error) => {
        if (!warned && !stop.signal.aborted) warn(new Error('Lost LISTEN; reconnecting', { cause: error }));
        warned = true;
      });
      tried();
      await sleep(RETRY_MS, undefined, { signal: stop.signal }).catch(() => undefined);
    }
  }

  return {
    db,
    groupsWrites: false,
    schema: schema.name,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel('repeatable read').execute(work),
    async notify(message, within): Promise<void> {
      await sql`select pg_notify(${channel}, ${message})`.execute(within ?? db);
    },
    listen: (listener) =>
      new Promise((tried) => {
        listening = keepListening(listener, tried);
      }),
    async close(): Promise<void> {
      stop.abort();
      await listening;
      await db.destroy();
    },
  };
}
