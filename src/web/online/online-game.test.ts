import { once } from 'node:events';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import type { Denial } from '../../protocol/messages.ts';
import type { BattleRecord } from '../../rules/record.ts';
import { randomKey } from '../../server/testing/client.ts';
import { shuffle } from '../../server/testing/scenarios.ts';
import { duel, testServer } from '../../server/testing/servers.ts';
import { OnlineGame } from './online-game.ts';
import { proofOf } from './proof.ts';
import { Sitting } from './sitting.ts';

let server: Awaited<ReturnType<typeof testServer>>;

beforeAll(async () => {
  vi.stubGlobal('WebSocket', WebSocket);
  server = await testServer();
});
afterAll(async () => {
  vi.unstubAllGlobals();
  await server.close();
});

const soon = <T>(value: () => T) => expect.poll(value, { interval: 5, timeout: 30_000 });

function sit(game: string, token?: string) {
  const sitting = new Sitting(`${server.url.replace('http', 'ws')}api/socket`, game, token);
  onTestFinished(() => sitting.link.close());
  return sitting;
}

/** The page of the player to act. */
async function atTable() {
  const table = await duel(server.url);
  const sitting = sit(table.game, table.tokens[table.firstId]);
  await soon(() => sitting.link.live.value).toBe(true);
  const denials: Denial[] = [];
  return { ...table, sitting, denials, page: new OnlineGame(sitting, (denial) => denials.push(denial)) };
}

it('learns what came of an order whose answer was lost, and does not give it twice', async () => {
  const { page, sitting, second, firstId, secondId } = await atTable();
  const giving = page.give({ type: 'charge', unit: `${firstId}-0`, target: `${secondId}-0` });
  sitting.link.drop();
  expect(page.myTurn.value).toBe(false);
  expect(await giving).toMatchObject({
    kind: 'done',
    events: expect.arrayContaining([expect.objectContaining({ type: 'melee' })]),
  });
  await second.ask({ type: 'chat', text: 'Once?' });
  expect(second.match.entries).toBe(2);
  expect([page.myTurn.value, page.undoable.value]).toEqual([true, 'none']);
});

it('does not apply an order that waited while the player moved on another device', async () => {
  const { page, sitting, first, firstId, denials } = await atTable();
  sitting.link.drop();
  await first.give(shuffle(first.position));
  expect(await page.give({ type: 'regroup', unit: `${firstId}-3` })).toMatchObject({ kind: 'refused' });
  expect(denials).toMatchObject([{ error: 'stale' }]);
  expect(page.position.value).toEqual(first.position);
  await page.undo();
  expect(page.position.value.used).toBe(0);
});

it('finds out, when the page wakes, that its socket has gone silent', async () => {
  const { sitting } = await atTable();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  sitting.link.wake();
  vi.advanceTimersByTime(4_000);
  expect(sitting.link.live.value).toBe(false);
  sitting.link.wake();
  vi.useRealTimers();
  await soon(() => sitting.link.live.value).toBe(true);
});

it('stops knocking at a game that does not exist', async () => {
  const sitting = sit(randomKey());
  expect(await sitting.ask({ type: 'rematch' })).toEqual({ error: 'no-such-game' });
});

it('proves the dice only if they follow from the hash and the nonce that the player saw', async () => {
  const { page, sitting, commitment, firstId } = await atTable();
  const witness = { commitment, nonce: sitting.match.value?.offered.get(firstId) as string };
  expect(proofOf(page.record(), firstId, witness)).toBe('false');
  await page.give({ type: 'concede' });
  const record = page.record();
  expect(proofOf(record, firstId, witness)).toBe('witnessed');
  expect(proofOf(record, null, undefined)).toBe('consistent');
  expect(proofOf(record, firstId, { ...witness, nonce: 'another' })).toBe('false');
  expect(proofOf(record, firstId, { ...witness, commitment: 'another' })).toBe('false');
  const forged = JSON.stringify(record).replace(/"face":(\d+)/, (_, face) => `"face":${(face % 20) + 1}`);
  expect(proofOf(JSON.parse(forged) as BattleRecord, firstId, witness)).toBe('false');
});

it('asks for a reload if the game has a rule that this page does not know', async () => {
  const newer = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => newer.close());
  await once(newer, 'listening');
  const facts = [{ type: 'created', rulesVersion: 1, scenario: { rules: { gunpowder: 1 } }, seats: [] }];
  newer.on('connection', (socket) => {
    socket.send(JSON.stringify({ type: 'welcome', player: null, length: 1, now: 0 }));
    socket.send(JSON.stringify({ type: 'facts', from: 0, facts }));
  });
  const { link } = new Sitting(`ws://127.0.0.1:${newer.address().port}`, 'game');
  await soon(() => link.ended.value).toBe('outdated');
});
