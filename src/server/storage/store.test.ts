import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { isMissing } from '../../../scripts/programs.ts';
import { type Postgres, startPostgres } from '../testing/postgres.ts';
import { scratchFolder } from '../testing/servers.ts';
import { backUp, restore } from './backup.ts';
import { migrate, NewerDatabase } from './migrations.ts';
import { backendOf, databaseName, openStore } from './open.ts';
import { Store } from './store.ts';
import { DatabaseInUse } from './tables.ts';

const FROM_THE_FUTURE = "insert into hueste_migration values ('9999-later', '2099-01-01')";

const open = (database: string) => openStore(database, () => undefined);

async function openForTest(database: string) {
  const store = await open(database);
  onTestFinished(() => store.close());
  return store;
}

/** Two servers' stores or, where there can be only one, the same twice. */
async function twoStores(database: string) {
  const one = await openForTest(database);
  return [one, database.startsWith('postgres') ? await openForTest(database) : one];
}

const create = (store: Store, id: string, row = {}) =>
  store.create(
    { id, client: 'c', created: 100, summary: 'new', due: null, ...row },
    { fact: 'first', sealed: 'secret' },
  );

const write = (game: string, seq: number, fact: string, due: number | null = null) => ({
  game,
  seq,
  fact,
  sealed: null,
  summary: `after ${fact}`,
  due,
});

function storageTests(newDatabase: () => Promise<string>, run: (database: string, sql: string) => Promise<unknown>) {
  it('keeps a log, to the byte, after it is closed', async () => {
    const database = await newDatabase();
    const awkward = JSON.stringify({ text: `'); drop table hueste_log; -- ñ 🐉 \u0000 \ud800` });
    const before = await open(database);
    await create(before, 'a');
    expect(await before.append(write('a', 1, awkward))).toBe(true);
    await before.close();
    expect(await (await openForTest(database)).read('a', 0, 10)).toEqual([
      { game: 'a', seq: 0, fact: 'first', sealed: 'secret' },
      { game: 'a', seq: 1, fact: awkward, sealed: null },
    ]);
  });

  it('reads one game, in order, a page at a time', async () => {
    const store = await openForTest(await newDatabase());
    for (const game of ['a', 'b']) {
      await create(store, game);
      for (let seq = 1; seq <= 12; seq++) await store.append(write(game, seq, `${game}${seq}`));
    }
    expect((await store.read('b', 9, 3)).map(({ fact }) => fact)).toEqual(['b9', 'b10', 'b11']);
    expect(await store.read('c', 0, 3)).toEqual([]);
  });

  it('lets one of many racing writes have a number, and the losers change nothing', async () => {
    const database = await newDatabase();
    const [one, other] = await twoStores(database);
    await create(one, 'a');
    await create(one, 'b');
    const bystander = one.append(write('b', 1, 'calm'));
    const won = await Promise.all([one, other, one, other].map((store, n) => store.append(write('a', 1, `try${n}`))));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await bystander).toBe(true);
    const winner = `try${won.indexOf(true)}`;
    expect((await other.read('a', 1, 10)).map(({ fact }) => fact)).toEqual([winner]);
    expect(await other.summaries(['a', 'unknown'])).toEqual([{ id: 'a', summary: `after ${winner}` }]);
  });

  it('fails a write to a game that does not exist, and goes on working', async () => {
    const store = await openForTest(await newDatabase());
    await expect(store.append(write('nowhere', 1, 'lost'))).rejects.toThrow(/foreign key/i);
    await create(store, 'a');
    expect(await store.append(write('a', 1, 'kept'))).toBe(true);
  });

  it('hands out due work once for each lease, the oldest first', async () => {
    const store = await openForTest(await newDatabase());
    for (const [id, due] of Object.entries({ idle: null, late: 50, later: 10, early: 500 }))
      await create(store, id, { due });
    expect(await store.claimDue(100, 200, 1)).toEqual(['later']);
    expect(await store.claimDue(100, 200, 9)).toEqual(['late']);
    expect(await store.claimDue(199, 300, 9)).toEqual([]);
    await store.append(write('late', 1, 'done'));
    expect(await store.claimDue(200, 300, 9)).toEqual(['later']);
  });

  it("counts a client's recent games", async () => {
    const store = await openForTest(await newDatabase());
    await create(store, 'old', { created: 1 });
    await create(store, 'new');
    await create(store, 'other', { client: 'd' });
    expect(await store.gamesCreatedBy('c', 50)).toBe(1);
  });

  it('is backed up while in use, and restored beside the games that are there', async () => {
    const [database, other, file] = [await newDatabase(), await newDatabase(), join(scratchFolder(), 'copy.sqlite')];
    const store = await openForTest(database);
    await Promise.all(Array.from({ length: 201 }, (_, game) => create(store, `g${game}`)));
    await Promise.all(Array.from({ length: 400 }, (_, seq) => store.append(write('g1', seq + 1, 'ñ'))));
    expect(await backUp(database, file)).toEqual({ games: 201, kept: 0 });
    expect(readdirSync(dirname(file))).toEqual(['copy.sqlite']);

    const target = await openForTest(other);
    await create(target, 'g2', { summary: 'here' });
    expect(await restore(file, other)).toEqual({ games: 200, kept: 1 });
    expect(await target.read('g1', 0, 999)).toEqual(await store.read('g1', 0, 999));
    expect(await target.summaries(['g2'])).toEqual([{ id: 'g2', summary: 'here' }]);
  });

  it('refuses a database from a newer release', async () => {
    const database = await newDatabase();
    await (await open(database)).close();
    await run(database, FROM_THE_FUTURE);
    await expect(open(database)).rejects.toBeInstanceOf(NewerDatabase);
  });

  it('finishes a migration that was cut short', async () => {
    const database = await newDatabase();
    await (await open(database)).close();
    await run(database, 'drop table hueste_log; delete from hueste_migration');
    const store = await openForTest(database);
    await create(store, 'a');
    expect(await store.read('a', 0, 9)).toHaveLength(1);
  });
}

describe('SQLite', () => {
  const newDatabase = async () => join(scratchFolder(), 'made', 'games.sqlite');
  const run = async (path: string, sql: string) => {
    const file = new Database(path);
    file.exec(`${sql}; pragma wal_checkpoint(truncate)`);
    file.close();
  };

  storageTests(newDatabase, run);

  it("leaves a newer release's file, or one that is no database, as it was", async () => {
    const [newer, letter] = [await newDatabase(), join(scratchFolder(), 'letter.txt')];
    await (await open(newer)).close();
    await run(newer, FROM_THE_FUTURE);
    writeFileSync(letter, 'Dear reader, this is not a database.\n'.repeat(50));
    for (const path of [newer, letter]) {
      const before = readFileSync(path);
      await expect(open(`sqlite:${path}`)).rejects.toThrow(/does not know|not a database/);
      expect(readFileSync(path).equals(before)).toBe(true);
    }
  });

  it('serves one server at a time', async () => {
    const path = await newDatabase();
    const first = await open(path);
    await expect(open(path)).rejects.toBeInstanceOf(DatabaseInUse);
    await first.close();
    await openForTest(path);
  });

  it('reads on while another program holds the write lock, and writes again once it lets go', async () => {
    const path = await newDatabase();
    const store = await openForTest(path);
    await create(store, 'a');
    const other = new Database(path);
    other.exec('begin immediate');
    const refused = expect(create(store, 'b')).rejects.toThrow(/locked/);
    expect([await store.isHealthy(), (await store.read('a', 0, 9)).length]).toEqual([false, 1]);
    await refused;
    const patient = store.append(write('a', 1, 'waited'));
    setTimeout(() => other.exec('rollback'), 100);
    expect([await patient, await store.append(write('a', 2, 'later')), await store.isHealthy()]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('is unhealthy while the disk is too full for an order, though a small write would fit', async () => {
    const backend = await backendOf(await newDatabase(), () => undefined);
    await migrate(backend);
    const store = new Store(backend);
    onTestFinished(() => store.close());
    await create(store, 'a');
    await sql`pragma max_page_count = 1`.execute(backend.db);
    expect(await store.isHealthy()).toBe(true);
    await expect(store.append(write('a', 1, 'x'.repeat(9000)))).rejects.toThrow(/full/);
    expect(await store.isHealthy()).toBe(false);
    await sql`pragma max_page_count = 9999`.execute(backend.db);
    expect([await store.isHealthy(), await store.append(write('a', 1, 'x'.repeat(9000)))]).toEqual([true, true]);
  });

  it.skipIf(process.platform === 'win32')('makes a file that only its owner can read', async () => {
    const path = await newDatabase();
    await openForTest(path);
    for (const file of [path, `${path}-wal`]) expect(statSync(file).mode & 0o077).toBe(0);
  });
});

describe.skipIf(isMissing('initdb'))('PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  storageTests(
    () => postgres.newDatabase(),
    (url, sql) => postgres.query(url, sql),
  );

  it('lets several servers start on an empty database at once', async () => {
    const database = await postgres.newDatabase();
    await Promise.all([1, 2, 3].map(() => openForTest(database)));
    expect(await postgres.query(database, 'select name from hueste_migration')).toHaveLength(2);
  });

  it('keeps the games of each schema apart, and finds them along the search path', async () => {
    const database = await postgres.newDatabase();
    const within = (path: string) => `${database}?options=-c%20search_path%3D${path}`;
    await create(await openForTest(database), 'a');
    await postgres.query(database, 'create schema club; create schema empty');
    const club = await openForTest(within('club'));
    await create(club, 'b');
    const idsIn = async (store: Store) => (await store.summaries(['a', 'b'])).map(({ id }) => id);
    expect([await idsIn(club), await idsIn(await openForTest(within('empty,public')))]).toEqual([['b'], ['a']]);
    await expect(open(within('nowhere'))).rejects.toThrow(/No schema/);
  });

  it('is unhealthy while it can only read', async () => {
    const database = await postgres.newDatabase();
    await openForTest(database);
    const backend = await backendOf(`${database}?options=-c%20default_transaction_read_only%3Don`, () => undefined);
    onTestFinished(backend.close);
    expect(await new Store(backend).isHealthy()).toBe(false);
  });
});

it('names a database without its password, and refuses other kinds', async () => {
  expect(databaseName('postgres://ann:p@ss@127.0.0.1:5/games?password=x')).toBe('postgres://127.0.0.1:5/games');
  await expect(open('mysql://127.0.0.1/games')).rejects.toThrow(/Expected a file/);
});
