import { copyFileSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, it } from 'vitest';
import { entriesOf, recordOf } from '../protocol/match.ts';
import { verifyRecord } from '../rules/verify.ts';
import { Rooms } from './rooms.ts';
import { openStore } from './storage/open.ts';
import { Client, createGame, join, post } from './testing/client.ts';
import { SKIRMISH } from './testing/scenarios.ts';
import { ownServer, scratchFolder } from './testing/servers.ts';

const fixture = (name: string) => new URL(`./fixtures/${name}`, import.meta.url);
const { waiting, playing, over } = JSON.parse(readFileSync(fixture('release-1.json'), 'utf8'));
const verdictOf = ({ match, facts }: Client) => verifyRecord(recordOf(match, entriesOf(facts)));

function copyOfSample() {
  const database = joinPath(scratchFolder(), 'games.sqlite');
  copyFileSync(fixture('release-1.sqlite'), database);
  return database;
}

it("goes on with the games in the first release's database", async () => {
  const { url } = await ownServer({ database: copyOfSample() });
  const { body } = await post(url, 'api/summaries', { games: [waiting.game, playing.game, over.game] });
  expect([waiting, playing, over].map(({ game }) => body[game].stage)).toEqual(['waiting', 'playing', 'over']);
  expect((await join(url, waiting, 'south')).body.error).toBe('invitation-used');
  expect((await join(url, waiting, 'north')).status).toBe(200);
  expect(verdictOf(await Client.open(url, over.game))).toMatchObject({
    ok: true,
    ordersChecked: true,
    diceChecked: true,
  });

  const watcher = await Client.open(url, playing.game);
  expect(watcher.facts.at(-1)).toMatchObject({ text: '¡Buena suerte!' });
  const [first, second] = watcher.position.order;
  const player = await Client.open(url, playing.game, playing.tokens[first as string]);
  expect(await player.give({ type: 'charge', unit: `${first}-3`, target: `${second}-3` })).toMatchObject({
    type: 'ack',
  });
  await player.give({ type: 'concede' });
  expect(verdictOf(player)).toMatchObject({ ok: true, ordersChecked: true, diceChecked: true });
});

it('tells its guests that it is restarting, and then resumes the turns of bots', async () => {
  const database = joinPath(scratchFolder(), 'games.sqlite');
  const before = await ownServer({ database, timing: { botPauseMs: 200 } });
  const { game } = await createGame(before.url, { scenario: SKIRMISH, bots: ['sergeant', 'sergeant'] });
  const early = await Client.open(before.url, game);
  await early.until(() => early.position);
  await before.close();
  expect(await early.until(() => early.closed)).toBe(1012);
  expect(early.position.result).toBeNull();

  const after = await ownServer({ database, timing: { sweepMs: 1e9 } });
  const late = await Client.open(after.url, game, undefined, { known: early.facts });
  await late.until(() => late.position.result);
  expect(verdictOf(late).ok).toBe(true);
});

it('keeps in memory only the games in use and a few more', async () => {
  const store = await openStore(copyOfSample(), () => undefined);
  const rooms = new Rooms(store, 1);
  const held = await rooms.hold(playing.game);
  for (const { game } of [waiting, over, playing]) await rooms.visit(game, async () => undefined);
  await expect(rooms.hold('no-such-game')).rejects.toThrow('no-such-game');
  expect([rooms.size, rooms.inUse()]).toEqual([2, [held]]);
  await store.close();
});
