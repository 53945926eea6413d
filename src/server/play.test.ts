import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ARMIES, BESTIARY, priceOfArmy } from '../armies/index.ts';
import { BOTS } from '../bots/index.ts';
import { commitmentOf } from '../dice/provable.ts';
import { seededStream } from '../dice/seeded.ts';
import { type Army, armyFile } from '../formats/army.ts';
import { readRecord } from '../formats/record.ts';
import { verifyRecord } from '../rules/verify.ts';
import { Client, createGame, join, post, randomKey, seatedGame } from './testing/client.ts';
import { SKIRMISH, shuffle } from './testing/scenarios.ts';
import { duel, testServer } from './testing/servers.ts';

let server: Awaited<ReturnType<typeof testServer>>;
let url: string;

beforeAll(async () => {
  server = await testServer({ limits: { vettingsAMinute: 1000, messageBurst: 1000, socketsPerClient: 1000 } });
  url = server.url;
});
afterAll(() => server.close());

const recordText = async (game: string) => (await fetch(`${url}api/games/${game}/record`)).text();
const takeBack = (client: Client) => client.ask({ type: 'takeBack', after: client.match.entries });
const level = (client: Client, other: Client) => client.until(() => client.facts.length >= other.facts.length);

describe('a battle', () => {
  it('is played to the end, shows its secret only then, and leaves a record that verifies', async () => {
    const { game, commitment, tokens, invitations, south, north } = await duel(url);
    const chance = seededStream('play');
    let early = '';
    while (south.position.toAct) {
      const actor = south.position.toAct === 'south' ? south : north;
      if (south.match.entries === 3) early = await recordText(game);
      expect(await actor.give(BOTS.sergeant.choose(actor.position, chance))).toMatchObject({ type: 'ack' });
      await Promise.all([level(south, actor), level(north, actor)]);
    }
    const secret = south.match.secret as string;
    expect(commitmentOf(secret)).toBe(commitment);
    expect(early).toContain(commitment);
    const watcher = await Client.open(url, game);
    expect(watcher.facts).toEqual(south.facts);
    expect(JSON.stringify([early, south.facts.slice(0, -1), south.heard, server.logged])).not.toContain(secret);
    for (const key of [...Object.values(tokens), ...Object.values(invitations)]) {
      expect(JSON.stringify([watcher.facts, watcher.heard, server.logged])).not.toContain(key);
    }
    const record = await readRecord(await recordText(game));
    expect(record).toMatchObject({
      value: { scenario: { players: [{ name: 'Player south' }, { name: 'Player north' }] } },
    });
    expect(record.ok && verifyRecord(record.value)).toMatchObject({ ok: true, diceChecked: true, ordersChecked: true });
  });

  it('is played by bots alone, in threads', async () => {
    const { game } = await createGame(url, { scenario: SKIRMISH, bots: ['sergeant', 'random'] });
    const watcher = await Client.open(url, game);
    await watcher.until(() => watcher.position?.result);
    expect(server.logged.filter((line) => line.includes('A bot'))).toEqual([]);
    const { body } = await post(url, 'api/summaries', { games: [game, randomKey()] });
    expect(body).toEqual({ [game]: expect.objectContaining({ stage: 'over', toAct: null }) });
  });

  it('seats six, with people and bots mixed', async () => {
    const players = [1, 2, 3, 4, 5, 6].map((n) => ({
      id: `p${n}`,
      units: [{ id: `u${n}`, creature: 'levy', count: 5 }],
    }));
    const bots = ['sergeant', 'sergeant', null, 'random', 'sergeant', null] as const;
    const { game, tokens } = await seatedGame(url, { scenario: { ...SKIRMISH, players }, bots: [...bots] });
    expect(Object.keys(tokens)).toEqual(['p3', 'p6']);
    const third = await Client.open(url, game, tokens.p3);
    await third.until(() => third.position?.toAct === 'p3');
    expect(third.match.nonces?.map(Boolean)).toEqual(bots.map((bot) => !bot));
  });
});

describe('an order', () => {
  it('is applied once if sent twice, even over two sockets, and refused if stale', async () => {
    const { game, tokens, first, firstId } = await duel(url);
    const twin = await Client.open(url, game, tokens[firstId]);
    const wish = { type: 'order', after: 1, order: shuffle(first.position) } as const;
    const answers = await Promise.all([first.ask(wish, 'same'), twin.ask(wish, 'same')]);
    expect(answers).toEqual([answers[0], { type: 'ack', id: 'same', seq: first.facts.length - 1 }]);
    expect(await first.ask({ ...wish, order: shuffle(first.position) })).toMatchObject({ error: 'stale' });
    expect(first.match.entries).toBe(2);
  });

  it('is refused with its rule, and rolls no die', async () => {
    const { first, firstId } = await duel(url);
    const answer = await first.give({ type: 'move', unit: `${firstId}-0`, steps: [{ back: 15 }] });
    expect(answer).toMatchObject({ error: 'against-rules', refusal: { rule: 'allowance' } });
  });

  it('cannot be given for another seat, or by a watcher', async () => {
    const { game, first, second, firstId, secondId } = await duel(url);
    const notYours = { refusal: { reason: 'not-your-turn' } };
    expect(await second.give(shuffle(first.position))).toMatchObject(notYours);
    expect(await second.give({ type: 'endTurn' })).toMatchObject(notYours);
    expect(await second.give({ type: 'concede', player: firstId })).toMatchObject(notYours);
    expect(await first.give({ type: 'move', unit: `${secondId}-0` })).toMatchObject(notYours);
    expect(await (await Client.open(url, game)).give({ type: 'endTurn' })).toMatchObject({ error: 'watching' });
    await expect(Client.open(url, game, randomKey())).rejects.toThrow(/bad-token/);
    await second.give({ type: 'concede' });
    expect(second.position.result?.winner).toBe(firstId);
  });

  it('is taken back only if it rolled no die and nobody else has acted', async () => {
    const { first, second, firstId, secondId } = await duel(url);
    const start = first.position;
    const refused = { error: 'cannot-take-back' };
    await first.give(shuffle(first.position));
    await first.give({ type: 'endTurn' });
    await level(second, first);
    expect(await takeBack(second)).toMatchObject(refused);
    await takeBack(first);
    await takeBack(first);
    expect(first.position).toEqual(start);
    expect(await takeBack(first)).toMatchObject(refused);

    await first.give({ type: 'charge', unit: `${firstId}-0`, target: `${secondId}-0` });
    expect(await takeBack(first)).toMatchObject(refused);
    await first.give({ type: 'endTurn' });
    await level(second, first);
    await second.give({ type: 'move', unit: `${secondId}-3`, steps: [{ back: 1 }] });
    expect(await takeBack(second)).toMatchObject({ type: 'ack' });
    await level(first, second);
    expect(await takeBack(first)).toMatchObject(refused);
  });
});

describe('an invitation', () => {
  it('works once, however many race for it, and again only for the client whose answer was lost', async () => {
    const created = await createGame(url, { scenario: SKIRMISH });
    const claims = [randomKey(), randomKey(), randomKey()];
    const tries = await Promise.all(claims.map((claim) => join(url, created, 'north', { claim })));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const winner = tries.findIndex(({ status }) => status === 200);
    expect(await join(url, created, 'north', { claim: claims[winner] })).toEqual(tries[winner]);
    expect((await join(url, created, 'north')).body.error).toBe('invitation-used');
    expect((await join(url, created, 'south', { invitation: randomKey() })).body.error).toBe('bad-invitation');
    await expect(Client.open(url, created.game, created.invitations.north)).rejects.toThrow(/bad-token/);
  });

  it('lets a player bring an army within the budget, which nobody sees before the start', async () => {
    const budget = priceOfArmy(ARMIES['orcs-warband'] as Army);
    const created = await createGame(url, { scenario: { ...SKIRMISH, budget }, ownArmies: true });
    const watcher = await Client.open(url, created.game);
    const listed = (id: string) => armyFile(ARMIES[id] as Army, BESTIARY);
    const titan = {
      size: 'huge',
      level: 30,
      ac: 40,
      hp: 900,
      speed: 12,
      melee: [{ bonus: 40, damage: '20d6' }],
      points: 1,
    };
    const cheat = { format: 'hueste/army@1', creatures: { titan }, units: [{ creature: 'titan' }] };
    for (const army of [listed('orcs-host'), cheat]) {
      const { body } = await join(url, created, 'north', { army });
      expect(body).toMatchObject({ error: 'bad-army', problems: [{ path: ['budget'] }] });
    }
    const army = listed('orcs-warband');
    expect((await join(url, created, 'north', { army })).status).toBe(200);
    await watcher.until(() => watcher.match.host);
    expect(JSON.stringify(watcher.facts)).not.toContain(`"${army.units[0]?.creature}"`);
    await join(url, created, 'south', { army });
    await watcher.until(() => watcher.position);
    const kinds = army.units.map(({ creature }) => creature);
    expect(watcher.position.units.map(({ kind }) => kind)).toEqual([...kinds, ...kinds]);
    expect(watcher.position.rules.releaseShare).toBe(0.5);
  });

  it('gives no two players the same name', async () => {
    const created = await createGame(url, { scenario: SKIRMISH });
    await join(url, created, 'south', { name: 'Ann' });
    await join(url, created, 'north', { name: 'ann' });
    const { match } = await Client.open(url, created.game);
    expect(match.seats.map(({ name }) => name)).toEqual(['Ann', 'ann 2']);
  });

  it('admits no army where the scenario gives them', async () => {
    const created = await createGame(url, { scenario: SKIRMISH });
    expect((await join(url, created, 'north', { army: {} })).body.error).toBe('no-own-armies');
  });
});

describe('the table', () => {
  it('carries chat, pointers and presence, and a player who returns misses nothing', async () => {
    const { game, tokens, south, north } = await duel(url);
    const watcher = await Client.open(url, game);
    expect(await watcher.next('presence')).toMatchObject({ players: ['north', 'south'], watchers: 1 });
    await south.send({ type: 'point', at: { x: 3, y: 4 } });
    expect(await north.next('point')).toEqual({ type: 'point', player: 'south', at: { x: 3, y: 4 } });
    await north.close();
    expect(await watcher.next('presence')).toMatchObject({ players: ['south'] });
    await south.ask({ type: 'chat', text: ' <b>Back\nsoon?</b>\u202e' });
    const back = await Client.open(url, game, tokens.north, { known: north.facts });
    expect(back.facts).toEqual(south.facts);
    expect(back.facts.at(-1)).toMatchObject({ type: 'chat', player: 'south', text: '<b>Back soon?</b>' });
  });

  it('gives a seat to a bot only once its player is overdue, and hands it back', async () => {
    const { game, tokens, first, second, firstId, secondId } = await duel(url, { patience: 1 });
    const ousting = { type: 'driver', player: firstId, bot: 'random' } as const;
    expect(await second.ask(ousting)).toMatchObject({ error: 'not-absent' });
    await first.close();
    await expect.poll(() => second.ask(ousting), { interval: 300, timeout: 20_000 }).toMatchObject({ type: 'ack' });
    expect(second.match.seats).toContainEqual(expect.objectContaining({ player: firstId, bot: 'captain' }));
    await second.until(() => second.position.toAct === secondId);
    const back = await Client.open(url, game, tokens[firstId]);
    expect(await back.give({ type: 'endTurn' })).toMatchObject({ error: 'bot-has-seat' });
    expect(await second.ask({ ...ousting, bot: null })).toMatchObject({ error: 'not-absent' });
    await back.ask({ ...ousting, bot: null });
    expect(back.match.seats.map(({ bot }) => bot)).toEqual([null, null]);
  });

  it('starts without a friend who is late, whose invitation still works', async () => {
    const created = await createGame(url, { scenario: SKIRMISH });
    const south = await Client.open(url, created.game, (await join(url, created, 'south')).body.token);
    expect(await south.give({ type: 'endTurn' })).toMatchObject({ error: 'not-started' });
    await south.ask({ type: 'driver', player: 'north', bot: 'sergeant' });
    await south.until(() => south.position?.toAct === 'south');
    await join(url, created, 'north');
    await south.until(() => south.match.seats[1]?.name);
    expect(south.match.seats[1]?.bot).toBeNull();
    expect(south.match.nonces?.[1]).toBe('');
  });

  it('offers one rematch, with new dice, to which the old tokens are the invitations', async () => {
    const { game, tokens, commitment, south, north } = await duel(url);
    expect(await south.ask({ type: 'rematch' })).toMatchObject({ error: 'not-over' });
    await south.give({ type: 'concede' });
    await Promise.all([south.ask({ type: 'rematch' }), north.ask({ type: 'rematch' })]);
    expect(north.facts.filter(({ type }) => type === 'rematch')).toHaveLength(1);
    await south.ask({ type: 'chat', text: 'Again?' });
    const seq = north.facts.findIndex(({ type }) => type === 'rematch');
    expect(await north.ask({ type: 'rematch' })).toMatchObject({ type: 'ack', seq });
    const summaries = await post(url, 'api/summaries', { games: [game] });
    expect(summaries.body[game].rematch).toBe(north.match.rematch?.game);
    const next = { game: north.match.rematch?.game as string, commitment, invitations: tokens };
    await join(url, next, 'south');
    const again = await Client.open(url, next.game, (await join(url, next, 'north')).body.token);
    await again.until(() => again.position);
    expect(again.match.created.commitment).not.toBe(commitment);
    expect(again.match.created.isRematch).toBe(true);
    expect(again.match.scenario).toEqual(north.match.scenario);
  });
});
