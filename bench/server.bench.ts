// One built server on loopback, with SQLite on disk and its real limits. The load comes from this process.
// HUESTE_BENCH_GAMES and HUESTE_BENCH_SECONDS change the size and the length of the run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInScenario } from '../src/armies/index.ts';
import { BOTS } from '../src/bots/index.ts';
import { seededStream } from '../src/dice/seeded.ts';
import type { Position } from '../src/rules/position.ts';
import { Client, createGame, type Headers, seatedGame } from '../src/server/testing/client.ts';
import { spawnServer } from '../src/server/testing/processes.ts';

const GAMES = Number(process.env.HUESTE_BENCH_GAMES ?? 1000);
const SECONDS = Number(process.env.HUESTE_BENCH_SECONDS ?? 15);
const ORDERS_A_SECOND = 200;
const LONG_GAME = 2000;
const SCENARIO = 'pitched-battle';

const chance = seededStream('server bench');
let addresses = 0;

/** Each client is someone else behind a trusted proxy, so the limits for one client stay as they are. */
function stranger(): Headers {
  addresses++;
  return { 'x-forwarded-for': `198.18.${addresses >> 8}.${addresses & 255}` };
}

/** Resident megabytes: now, and at their most where the system says. */
function memoryOf(pid: number): { now: number; peak: number } {
  if (process.platform !== 'linux') {
    const now = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1000;
    return { now, peak: now };
  }
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string): number => Number(status.match(new RegExp(`${name}:\\s*(\\d+)`))?.[1]) * 0.001024;
  return { now: field('VmRSS'), peak: field('VmHWM') };
}

/** The processor time that a process has used, which other work on the machine hardly changes. Linux only. */
function busyMs(pid: number): number {
  if (process.platform !== 'linux') return Number.NaN;
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

function report(what: string, value: number, unit: string, target?: { under: number } | { atLeast: number }): void {
  const met = !target || ('under' in target ? value < target.under : value >= target.atLeast);
  const aim = target && ('under' in target ? `under ${target.under}` : `at least ${target.atLeast}`);
  console.log(`${what}: ${value.toFixed(1)} ${unit}${aim ? ` (target: ${aim}${met ? '' : '; MISSED'})` : ''}`);
}

async function inParallel<T>(count: number, task: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let begun = 0;
  const worker = async (): Promise<void> => {
    while (begun++ < count) results.push(await task());
  };
  await Promise.all(Array.from({ length: 16 }, worker));
  return results;
}

/** The clients of a started game, by player. */
async function openTable(url: string, game: string, tokens: Record<string, string>): Promise<Map<string, Client>> {
  const table = new Map<string, Client>();
  for (const [player, token] of Object.entries(tokens)) {
    const client = await Client.open(url, game, token, { headers: stranger() });
    await client.until(() => client.position);
    table.set(player, client);
  }
  return table;
}

async function actorOf(table: Map<string, Client>): Promise<Client | undefined> {
  const latest = [...table.values()].reduce((a, b) => (a.facts.length >= b.facts.length ? a : b));
  const actor = table.get(latest.position.toAct ?? '');
  await actor?.until(() => actor.facts.length >= latest.facts.length);
  return actor;
}

async function giveOrFail(actor: Client, order: Parameters<Client['give']>[0]): Promise<void> {
  const answer = await actor.give(order);
  if (answer.type !== 'ack') throw new Error(`Not acknowledged: ${JSON.stringify(answer)}`);
}

/** Orders go out on a fixed clock, and each is timed from when it was due, so a stall cannot hide. */
async function underLoad(url: string, pid: number): Promise<void> {
  const tables = await inParallel(GAMES, async () => {
    const { game, tokens } = await seatedGame(url, { scenario: SCENARIO }, stranger());
    return openTable(url, game, tokens);
  });
  // Half the orders go to a few games, so that the load has melee in it as well as opening moves.
  const eager = Math.max(1, Math.floor(GAMES / 50));
  const turns = new Map<Map<string, Client>, Promise<void>>();
  const waits: number[] = [];
  const busy = busyMs(pid);
  const start = performance.now();
  for (let n = 0; n < SECONDS * ORDERS_A_SECOND; n++) {
    const due = start + (n * 1000) / ORDERS_A_SECOND;
    if (due > performance.now()) await sleep(due - performance.now());
    const table = tables[(n >> 1) % (n % 2 ? eager : GAMES)] as Map<string, Client>;
    const act = async (): Promise<void> => {
      const actor = await actorOf(table);
      if (!actor) return;
      await giveOrFail(actor, BOTS.sergeant.choose(actor.position, chance));
      waits.push(performance.now() - due);
    };
    turns.set(table, (turns.get(table) ?? Promise.resolve()).then(act));
  }
  await Promise.all(turns.values());
  const seconds = (performance.now() - start) / 1000;
  const clients = tables.flatMap((table) => [...table.values()]);
  waits.sort((a, b) => a - b);
  console.log(`${tables.length} games of ${SCENARIO}, ${waits.length} orders by the sergeant`);
  report('sockets still open', clients.filter(({ closed }) => !closed).length, 'sockets', { atLeast: 2000 });
  report('orders a second', Math.round(waits.length / seconds), 'orders', { atLeast: ORDERS_A_SECOND });
  report('acknowledged, median', waits[waits.length >> 1] as number, 'ms');
  report('acknowledged, 99th percentile', waits[Math.floor(waits.length * 0.99)] as number, 'ms', { under: 100 });
  report("the server's main thread, for each order", (busyMs(pid) - busy) / waits.length, 'ms');
  report('peak memory', memoryOf(pid).peak, 'MB', { under: 500 });
  await Promise.all(clients.map((client) => client.close()));
}

function shortMove({ units, toAct, round }: Position): Parameters<Client['give']>[0] {
  const unit = units.find(({ player, activated }) => player === toAct && !activated);
  if (!unit) return { type: 'endTurn' };
  const { x, y, facing } = unit.space;
  const to = { x: x + (round % 2 ? 0.05 : -0.05), y, facing };
  return {
    type: 'move',
    unit: unit.id,
    steps: unit.formation === 'formed' ? [{ advance: 0.05 }, { back: 0.05 }] : [{ to }],
  };
}

/** Twenty units march on the spot for a hundred rounds. Sockets are changed before they reach their rate limit. */
async function writeLongGame(url: string): Promise<string> {
  const scenario = { ...builtInScenario(SCENARIO), victory: { kind: 'annihilation', rounds: 100 } };
  const { game, tokens } = await seatedGame(url, { scenario }, stranger());
  let table = await openTable(url, game, tokens);
  for (let n = 1; n <= LONG_GAME; n++) {
    const actor = (await actorOf(table)) as Client;
    await giveOrFail(actor, shortMove(actor.position));
    if (n % 80 !== 0) continue;
    for (const client of table.values()) await client.close();
    table = await openTable(url, game, tokens);
  }
  return game;
}

/** The first thing that a new server does: read the log, send it, and have the client fold it into a position. */
async function openLongGame(url: string, pid: number, game: string): Promise<void> {
  const busy = busyMs(pid);
  const start = performance.now();
  const client = await Client.open(url, game);
  report(`opening a game of ${client.match.entries - 1} orders, cold`, performance.now() - start, 'ms', { under: 200 });
  report("the server's main thread, for that", busyMs(pid) - busy, 'ms');
  await client.close();
}

async function asGamesPileUp(url: string, pid: number): Promise<void> {
  for (let batch = 1; batch <= 3; batch++) {
    await inParallel(GAMES, async () => {
      const { game } = await createGame(url, { scenario: SCENARIO }, stranger());
      await (await Client.open(url, game, undefined, { headers: stranger() })).close();
    });
    report(`memory after ${batch * GAMES} more games were stored and opened`, memoryOf(pid).now, 'MB');
  }
}

const folder = mkdtempSync(join(tmpdir(), 'hueste-bench-'));

async function withServer<T>(task: (url: string, pid: number) => Promise<T>): Promise<T> {
  const server = await spawnServer(join(folder, 'games.sqlite'), 0, '--trust-proxy', '127.0.0.1');
  return task(server.url, server.pid).finally(() => server.stop());
}

try {
  const long = await withServer(async (url, pid) => {
    report('memory at start, with no games stored', memoryOf(pid).now, 'MB');
    await underLoad(url, pid);
    return writeLongGame(url);
  });
  await withServer(async (url, pid) => {
    report(`memory at start, with ${GAMES + 1} games stored`, memoryOf(pid).now, 'MB');
    await openLongGame(url, pid, long);
    await asGamesPileUp(url, pid);
  });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
