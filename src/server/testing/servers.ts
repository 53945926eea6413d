import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { CreateRequest } from '../../protocol/schemas.ts';
import { type ServerOptions, startServer } from '../server.ts';
import { Client, seatedGame } from './client.ts';
import { SKIRMISH } from './scenarios.ts';

export const THREAD = new URL('./thread.mjs', import.meta.url).href;

/** A folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hueste-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process, on a free port of the loopback address. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const logged: string[] = [];
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    database: ':memory:',
    thread: THREAD,
    logLevel: 'trace',
    logTo: { write: (line) => logged.push(line) },
    ...options,
    timing: { botPauseMs: 0, ...options.timing },
  });
  let closing: Promise<void> | undefined;
  return { url: server.urls[0] as string, logged, close: () => (closing ??= server.close()) };
}

/** A server that stops when the test ends. */
export async function ownServer(options?: Partial<ServerOptions>) {
  const server = await testServer(options);
  onTestFinished(server.close);
  return server;
}

/** A started game between two people. `first` is the one to act. North connects to `northUrl`. */
export async function duel(url: string, request: Partial<CreateRequest> = {}, northUrl = url) {
  const game = await seatedGame(url, { scenario: SKIRMISH, ...request });
  const south = await Client.open(url, game.game, game.tokens.south);
  const north = await Client.open(northUrl, game.game, game.tokens.north);
  for (const client of [south, north]) await client.until(() => client.position);
  const [first, second] = south.position.toAct === 'south' ? [south, north] : [north, south];
  const [firstId, secondId] = south.position.order as [string, string];
  return { ...game, south, north, first, second, firstId, secondId };
}
