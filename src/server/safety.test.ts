import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../protocol/limits.ts';
import { VERSIONS } from '../protocol/messages.ts';
import { BATCH_BYTES } from './feed.ts';
import { Client, createGame, post, randomKey } from './testing/client.ts';
import { SKIRMISH, shuffle } from './testing/scenarios.ts';
import { duel, ownServer, scratchFolder } from './testing/servers.ts';

const ACK = { type: 'ack' };

describe('HTTP', () => {
  it('serves the page compressed, with a policy, caching only what is named by its contents', async () => {
    const page = joinPath(scratchFolder(), 'assets', 'web');
    mkdirSync(joinPath(page, 'assets'), { recursive: true });
    writeFileSync(joinPath(page, 'index.html'), '<title>Hueste</title>');
    writeFileSync(joinPath(page, 'assets', 'a-1.js'), 'let a;'.repeat(500));
    const { url } = await ownServer({ page });
    const [index, script] = [await fetch(url), await fetch(`${url}assets/a-1.js`)];
    expect(await index.text()).toBe('<title>Hueste</title>');
    expect(index.headers.get('cache-control')).toBe('no-cache');
    expect(index.headers.get('content-security-policy')).toContain("script-src 'self';");
    expect(index.headers.get('content-security-policy')).not.toContain('upgrade');
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect(script.headers.get('content-encoding')).toBe('gzip');
    expect(await script.text()).toBe('let a;'.repeat(500));
    expect(await (await fetch(`${url}health`)).json()).toEqual({ ok: true });
    expect((await fetch(`${url}api/info`)).headers.get('cache-control')).toBe('no-store');
    expect((await fetch(`${url}nothing`)).status).toBe(404);
  });

  it('says what is wrong with a request or a scenario', async () => {
    const { url } = await ownServer();
    const create = async (request: unknown) => (await post(url, 'api/games', request)).body;
    const headers = { 'content-type': 'application/json' };
    const broken = await fetch(`${url}api/games`, { method: 'POST', headers, body: '{"scen' });
    expect([broken.status, await broken.json()]).toEqual([400, { error: 'malformed' }]);
    expect(await create({ scenario: SKIRMISH, bots: ['genius'] })).toMatchObject({ problems: [{ path: ['bots', 0] }] });
    expect(await create({ scenario: SKIRMISH, bots: [null, null, null] })).toMatchObject({
      problems: [{ path: ['bots'] }],
    });
    expect((await create({ scenario: 'pitched-batle' })).problems[0].message.en).toContain('pitched-battle');
    expect(await create({ scenario: 'constructor' })).toMatchObject({ error: 'bad-scenario' });
    expect(await create({ scenario: null })).toMatchObject({ error: 'bad-scenario' });
    const melee = Array(5).fill({ bonus: 0, damage: '100d6' });
    const dear = { ...SKIRMISH, creatures: { levy: { ...SKIRMISH.creatures.levy, melee } } };
    expect((await create({ scenario: dear })).problems[0].message.en).toContain('5050 dice');
    expect((await post(url, 'api/summaries', { games: ['x'.repeat(20_000)] })).body).toEqual({ error: 'too-large' });
    expect((await fetch(`${url}api/games/${randomKey()}/record`)).status).toBe(404);
  });

  it('gives up on a scenario that takes too long to judge', async () => {
    const { url } = await ownServer({ limits: { workSeconds: 0.001 } });
    expect((await post(url, 'api/games', { scenario: SKIRMISH })).body).toEqual({ error: 'too-much-work' });
  });

  it.each([
    { trustProxy: [], statuses: [200, 200, 429, 429] },
    { trustProxy: ['127.0.0.1'], statuses: [200, 200, 429, 200] },
  ])('limits requests, believing forwarded addresses from $trustProxy', async ({ trustProxy, statuses }) => {
    const { url } = await ownServer({ trustProxy, limits: { requestsAMinute: 2 } });
    const found = [];
    for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8::3', '192.0.2.1']) {
      found.push((await fetch(`${url}api/info`, { headers: { 'x-forwarded-for': address } })).status);
    }
    expect(found).toEqual(statuses);
    expect((await fetch(`${url}health`)).status).toBe(200);
  });

  it("limits a client's games, and stores no token, invitation or address", async () => {
    const database = joinPath(scratchFolder(), 'games.sqlite');
    const { url, close } = await ownServer({ database, limits: { gamesADay: 1 } });
    const { tokens, invitations } = await duel(url);
    await expect(createGame(url, { scenario: SKIRMISH })).rejects.toThrow(/too-many-games/);
    await close();
    const stored = readFileSync(database, 'latin1');
    expect(stored).toContain('Player south');
    for (const key of [...Object.values(tokens), ...Object.values(invitations), '127.0.0.1'])
      expect(stored).not.toContain(key);
  });
});

describe('a socket', () => {
  it('opens only from the page of this server', async () => {
    const { url } = await ownServer({ url: 'https://hueste.example/play/' });
    const opens = (origin: string) =>
      once(new Client(url, [], { origin }).socket, 'open').then(
        () => true,
        () => false,
      );
    const origins = [
      new URL(url).origin,
      'https://hueste.example',
      'https://other.example',
      'http://127.0.0.1:1',
      'null',
    ];
    expect(await Promise.all(origins.map(opens))).toEqual([true, true, false, false, false]);
  });

  it('tells an outdated page so', async () => {
    const { url } = await ownServer();
    for (const versions of [{ protocol: 0 }, { ...VERSIONS, rules: 0 }]) {
      const client = new Client(url);
      await client.send({ kind: 'an older hello', ...versions });
      expect(await client.next('denied')).toMatchObject({ error: 'outdated' });
    }
    expect((await post(url, 'api/games', {}, { 'hueste-protocol': '0' })).status).toBe(426);
  });

  it('that is malformed, too large, too fast or one too many harms nobody else', async () => {
    const { url, logged } = await ownServer({ limits: { socketsPerClient: 4 } });
    const { game, tokens, first, secondId } = await duel(url);
    const [rude, hasty] = [await Client.open(url, game, tokens[secondId]), await Client.open(url, game)];
    await expect(Client.open(url, game)).rejects.toThrow(/Closed/);
    const nested = `{"type":"order","id":"a","after":1,"order":{"type":"move","unit":${'['.repeat(7000)}${']'.repeat(7000)}}}`;
    for (const junk of ['{', 'null', '[]', '{"type":"__proto__"}', '{"type":"point","at":{"x":1e999,"y":0}}', nested]) {
      await rude.send(junk);
      expect(await rude.next('denied')).toMatchObject({ error: 'malformed' });
    }
    await rude.send('x'.repeat(LIMITS.messageBytes + 1));
    await rude.until(() => rude.closed);
    for (let n = 0; n < 3 * LIMITS.messageBurst; n++) hasty.socket.send('{"type":"ping"}');
    expect(await hasty.next('denied')).toMatchObject({ error: 'too-fast' });
    expect(await first.give(shuffle(first.position))).toMatchObject(ACK);
    expect(logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });

  it('that reads slowly delays nobody, and later gets every fact in order', async () => {
    const limits = { messageBurst: 1e6, chatLines: 1e6 };
    const { url } = await ownServer({ limits });
    const { game, south } = await duel(url);
    const slow = await Client.open(url, game);
    slow.socket.pause();
    // Enough to fill the system's buffers, so that the server must fall back on the database.
    const say = () => south.ask({ type: 'chat', text: '語'.repeat(LIMITS.chatLength) });
    for (let n = 0; n < 500; n++) await Promise.all(Array.from({ length: 8 }, say));
    expect(slow.facts.length).toBeLessThan(100);
    let longest = 0;
    slow.socket.on('message', (data) => {
      longest = Math.max(longest, data.toString().length);
    });
    slow.socket.resume();
    await slow.until(() => slow.facts.length === south.facts.length);
    expect(longest / BATCH_BYTES).toBeCloseTo(1, 1);
  });

  it('that floods the server with pings is too fast', async () => {
    const { south } = await duel((await ownServer()).url);
    for (let n = 0; n < 3 * LIMITS.messageBurst; n++) south.socket.ping();
    expect(await south.next('denied')).toMatchObject({ error: 'too-fast' });
  });

  it('that stops reading is dropped, whatever pongs it makes up', async () => {
    const { url } = await ownServer({ timing: { heartbeatMs: 400 } });
    const { south, north } = await duel(url);
    south.heard.length = 0;
    north.socket.pause();
    const pongs = setInterval(() => north.socket.pong(), 100);
    onTestFinished(() => clearInterval(pongs));
    await south.until(() => south.heard.some((each) => each.type === 'presence' && each.players.join() === 'south'));
    expect(south.closed).toBeUndefined();
    north.socket.terminate();
  });
});

describe('a game', () => {
  it('that is full can still be conceded', async () => {
    const { url } = await ownServer({ limits: { facts: 6, chatLines: 1 } });
    const { first } = await duel(url);
    await first.ask({ type: 'chat', text: 'One' });
    expect(await first.ask({ type: 'chat', text: 'Two' })).toMatchObject({ error: 'chat-full' });
    await first.give(shuffle(first.position));
    expect(await first.give(shuffle(first.position))).toMatchObject({ error: 'game-full' });
    expect(await first.give({ type: 'concede' })).toMatchObject(ACK);
  });
});
