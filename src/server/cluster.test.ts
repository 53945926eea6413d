import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { isMissing } from '../../scripts/programs.ts';
import { entriesOf, recordOf } from '../protocol/match.ts';
import { verifyRecord } from '../rules/verify.ts';
import { LEASE_SECONDS } from './room.ts';
import { Client, createGame, join } from './testing/client.ts';
import { type Postgres, startPostgres } from './testing/postgres.ts';
import { spawnServer } from './testing/processes.ts';
import { SKIRMISH, shuffle } from './testing/scenarios.ts';
import { duel, ownServer } from './testing/servers.ts';

const level = (client: Client, other: Client) => client.until(() => client.facts.length >= other.facts.length);
const health = async (url: string) => (await fetch(`${url}health`)).status;
const sees = (client: Client, players: string) =>
  client.until(() => client.heard.findLast((each) => each.type === 'presence')?.players.join() === players);

async function expectHonest(client: Client) {
  await client.give({ type: 'concede' });
  expect(verifyRecord(recordOf(client.match, entriesOf(client.facts)))).toMatchObject({ ok: true, diceChecked: true });
}

describe.skipIf(isMissing('initdb'))('two servers on one PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  async function pair() {
    const database = await postgres.newDatabase();
    const options = { database, timing: { sweepMs: 100 } };
    return { database, one: await ownServer(options), other: await ownServer(options) };
  }

  it('serve one game, and settle racing orders and invitations', async () => {
    const { one, other } = await pair();
    const { game, tokens, south, north, firstId, secondId } = await duel(one.url, {}, other.url);
    for (const client of [south, north]) await sees(client, 'north,south');
    await south.send({ type: 'point', at: { x: 1, y: 2 } });
    expect(await north.next('point')).toMatchObject({ player: 'south' });

    const racers = [
      await Client.open(one.url, game, tokens[firstId]),
      await Client.open(other.url, game, tokens[firstId]),
    ];
    for (const units of [
      [0, 1],
      [2, 3],
    ]) {
      const answers = await Promise.all(
        racers.map((racer, n) =>
          racer.give({ type: 'charge', unit: `${firstId}-${units[n]}`, target: `${secondId}-${units[n]}` }),
        ),
      );
      expect(answers.map((answer) => (answer.type === 'ack' ? 'ack' : answer.error)).sort()).toEqual(['ack', 'stale']);
      const winner = racers[answers.findIndex(({ type }) => type === 'ack')] as Client;
      await Promise.all([...racers, south, north].map((client) => level(client, winner)));
    }
    const answers = await Promise.all(racers.map((racer) => racer.give({ type: 'endTurn' }, 'twice')));
    expect(answers).toEqual([answers[0], expect.objectContaining({ type: 'ack' })]);
    await expectHonest(north);
    await level(south, north);
    expect(south.facts).toEqual(north.facts);
    expect(south.match.entries).toBe(5);

    const created = await createGame(one.url, { scenario: SKIRMISH });
    const tries = await Promise.all([one, other].map(({ url }) => join(url, created, 'north')));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('reread the log after losing LISTEN, and carry on after the database restarts', async () => {
    const { database, one, other } = await pair();
    const { first, second, south, north } = await duel(one.url, {}, other.url);
    const listeners =
      "from pg_stat_activity where application_name = 'hueste-listener' and datname = current_database()";
    expect(await postgres.query(database, `select pg_terminate_backend(pid, 5000) ${listeners}`)).toHaveLength(2);
    await first.give(shuffle(first.position));
    await level(second, first);

    await postgres.crash();
    const order = shuffle(first.position);
    expect(await first.give(order, 'during')).toMatchObject({ error: 'unavailable' });
    expect(await health(one.url)).toBe(503);
    await postgres.start();
    expect(await first.give(order, 'during')).toMatchObject({ type: 'ack' });
    await level(second, first);
    expect([await health(one.url), await health(other.url)]).toEqual([200, 200]);
    await expectHonest(south);
    await level(north, south);
    expect(north.facts).toEqual(south.facts);
  });

  it("miss the guests of one that is killed, and take over its bots' turns", async () => {
    const database = await postgres.newDatabase();
    const doomed = await spawnServer(database);
    onTestFinished(async () => void (await doomed.stop('SIGKILL')));
    const survivor = await ownServer({ database, timing: { sweepMs: 100, heartbeatMs: 800 } });
    const { game, tokens, south, north } = await duel(doomed.url, {}, survivor.url);
    const bots = await createGame(doomed.url, { scenario: SKIRMISH, bots: ['sergeant', 'sergeant'] });
    const watcher = await Client.open(survivor.url, bots.game);
    await watcher.until(() => watcher.match.entries > 1);
    await doomed.stop('SIGKILL');
    expect(watcher.position.result).toBeNull();

    // Spares the test the wait for the dead server's lease.
    await postgres.query(database, `update hueste_games set due = due - ${LEASE_SECONDS}`);
    await sees(north, 'north');
    const back = await Client.open(survivor.url, game, tokens.south, { known: south.facts });
    await expectHonest(back);
    await watcher.until(() => watcher.position.result);
    expect(verifyRecord(recordOf(watcher.match, entriesOf(watcher.facts))).ok).toBe(true);
  });
});
