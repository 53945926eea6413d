import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { seededStream } from '../dice/seeded.ts';
import { type Fact, requestKey } from '../protocol/facts.ts';
import { entriesOf, recordOf } from '../protocol/match.ts';
import type { Wish } from '../protocol/messages.ts';
import { verifyRecord } from '../rules/verify.ts';
import { Client, randomKey, seatedGame } from './testing/client.ts';
import { spawnServer } from './testing/processes.ts';
import { LONG_SKIRMISH, shuffle } from './testing/scenarios.ts';
import { scratchFolder } from './testing/servers.ts';

/** `HUESTE_KILLS=100 npx vitest run src/server/kill.test.ts` is the full test. */
const KILLS = Number(process.env.HUESTE_KILLS ?? 3);
const GAMES = 16;

interface Table {
  readonly game: string;
  readonly tokens: Record<string, string>;
  /** Every fact that the server has shown. */
  seen: Fact[];
  readonly acknowledged: { key: string; seq: number }[];
  /** Sent, but not answered: it is sent again to the next server. */
  unanswered?: { player: string; id: string; wish: Wish };
}

/** Gives orders as fast as they are acknowledged, until the connection is lost. */
async function play(url: string, table: Table, onAck: () => void) {
  const seat = (player: string) => Client.open(url, table.game, table.tokens[player], { known: table.seen });
  const [south, north] = await Promise.all([seat('south'), seat('north')]);
  let last = south;
  try {
    await south.until(() => south.position);
    for (;;) {
      const { toAct } = last.position;
      const wish = { type: 'order', after: last.match.entries, order: shuffle(last.position) } as const;
      table.unanswered ??= { player: toAct as string, id: randomKey(), wish };
      const { player, id } = table.unanswered;
      last = player === 'south' ? south : north;
      const answer = await last.ask(table.unanswered.wish, id);
      if (answer.type !== 'ack') return answer;
      table.acknowledged.push({ key: requestKey(player, id), seq: answer.seq });
      table.unanswered = undefined;
      onAck();
      await last.until(() => last.facts.length >= Math.max(south.facts.length, north.facts.length));
    }
  } finally {
    table.seen = south.facts.length > north.facts.length ? south.facts : north.facts;
  }
}

it(`keeps every acknowledged order exactly once through ${KILLS} SIGKILLs under load`, {
  timeout: 60_000 + KILLS * 15_000,
}, async () => {
  const database = join(scratchFolder(), 'games.sqlite');
  const chance = seededStream('kills');
  let server = await spawnServer(database, 0, '--trust-proxy', '127.0.0.1');
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const tables: Table[] = [];
  for (let n = 0; n < GAMES; n++) {
    const game = await seatedGame(server.url, { scenario: LONG_SKIRMISH }, { 'x-forwarded-for': `192.0.2.${n}` });
    tables.push({ ...game, seen: [], acknowledged: [] });
  }

  let interrupted = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const victim = server;
    let acksLeft = chance.integer(GAMES, 10 * GAMES);
    const onAck = () => --acksLeft === 0 && setTimeout(() => victim.stop('SIGKILL'), chance.integer(0, 8));
    const endings = await Promise.allSettled(tables.map((table) => play(victim.url, table, onAck)));
    for (const ending of endings)
      expect(ending).toMatchObject({ reason: { message: expect.stringMatching(/^Closed \(1006/) } });
    expect(await victim.stop('SIGKILL')).toBeNull();
    interrupted += tables.filter(({ unanswered }) => unanswered).length;
    server = await spawnServer(database);
  }

  for (const { game, tokens, seen, acknowledged } of tables) {
    const client = await Client.open(server.url, game, tokens.south);
    await client.give({ type: 'concede' });
    const requests = client.facts.flatMap(({ request }) => request ?? []);
    expect(new Set(requests).size).toBe(requests.length);
    expect(acknowledged.map(({ seq }) => client.facts[seq]?.request)).toEqual(acknowledged.map(({ key }) => key));
    expect(client.facts.slice(0, seen.length)).toEqual(seen);
    expect(verifyRecord(recordOf(client.match, entriesOf(client.facts)))).toMatchObject({
      ok: true,
      diceChecked: true,
    });
  }
  const orders = tables.flatMap(({ acknowledged }) => acknowledged).length;
  expect(orders).toBeGreaterThanOrEqual(KILLS * GAMES);
  expect(interrupted).toBeGreaterThanOrEqual(KILLS);
  console.info(`${KILLS} kills: ${orders} orders acknowledged, ${interrupted} in flight at a kill`);
  expect(await server.stop('SIGTERM')).toBe(0);
});
