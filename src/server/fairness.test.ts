import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../protocol/limits.ts';
import { Audience } from './audience.ts';
import { Client, createGame, post } from './testing/client.ts';
import { LONG_SKIRMISH, shuffle } from './testing/scenarios.ts';
import { duel, ownServer, THREAD } from './testing/servers.ts';
import { Threads } from './threads.ts';

it('refuses the orders of a client that has used up its time, on any socket, and of nobody else', async () => {
  const { url } = await ownServer({ trustProxy: ['127.0.0.1'], limits: { busyMsBurst: 0, busyMsASecond: 0 } });
  const { game, tokens, first, firstId } = await duel(url);
  expect(await first.give(shuffle(first.position))).toMatchObject({ type: 'ack' });
  const again = await Client.open(url, game, tokens[firstId]);
  expect(await again.give(shuffle(again.position))).toMatchObject({ error: 'too-fast' });
  expect((await fetch(`${url}api/games/${game}/record`)).status).toBe(429);
  const other = await Client.open(url, game, tokens[firstId], { headers: { 'x-forwarded-for': '192.0.2.1' } });
  expect(await other.give(shuffle(other.position))).toMatchObject({ type: 'ack' });
});

it('lets clients take turns at a thread', async () => {
  const threads = new Threads(THREAD, LIMITS);
  onTestFinished(() => threads.close());
  let served = '';
  const judge = async (client: string): Promise<void> => {
    await threads.vet(client, 'vetScenario', { data: null, limits: LIMITS });
    served += client;
  };
  await Promise.all([...'aaaabbc'].map(judge));
  expect(served).toBe('aabcaba');
});

it('starts battles and moves bots, however many games the bots already have', async () => {
  const { url } = await ownServer({ limits: { botGamesAtOnce: 1 }, timing: { sweepMs: 50, botPauseMs: 50 } });
  const { game } = await createGame(url, { scenario: LONG_SKIRMISH, bots: ['random', 'random'] });
  const summary = async () => (await post(url, 'api/summaries', { games: [game] })).body[game];
  const { first, firstId, secondId } = await duel(url);
  await first.ask({ type: 'driver', player: firstId, bot: 'sergeant' });
  await first.until(() => first.position.toAct === secondId);
  // The game that nobody watches has given up its place, and gets it back.
  const { since, stage } = await summary();
  expect(stage).toBe('playing');
  await expect.poll(async () => (await summary()).since, { interval: 250, timeout: 30_000 }).toBeGreaterThan(since);
});

it('tells a crowd of its newcomers all at once', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const audience = new Audience();
  const told: string[] = [];
  for (let n = 0; n < 1000; n++)
    audience.enter({ player: null, deliver: () => undefined, send: (text) => told.push(text) });
  vi.runAllTimers();
  expect(told.length).toBeLessThan(3000);
  expect(told.filter((text) => JSON.parse(text).watchers === 1000)).toHaveLength(1000);
});
