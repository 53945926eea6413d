import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '../server/storage/open.ts';
import { createGame } from '../server/testing/client.ts';
import { BUILT_CLI, spawnServer, waitForOutput } from '../server/testing/processes.ts';
import { scratchFolder } from '../server/testing/servers.ts';

const failureOf = (...args: string[]) =>
  promisify(execFile)(process.execPath, [BUILT_CLI, 'serve', '--lang', 'en', ...args]).catch((error) => error);

it('serves on loopback with no command, keeps games in the data folder, and names a port that is taken', async () => {
  const home = scratchFolder();
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, HUESTE_DATABASE: '' };
  const child = spawn(process.execPath, [BUILT_CLI, '--port', '0', '--json'], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const { url, urls, database } = JSON.parse(await waitForOutput(child, 'stdout', /.*\n/));
  expect(urls).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/)]);
  expect(await (await fetch(`${url}health`)).json()).toEqual({ ok: true });
  expect(database.startsWith(home) && existsSync(database)).toBe(true);

  const { port } = new URL(url);
  const second = await failureOf('--port', port, '--database', join(home, 'second.sqlite'));
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });

  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(0);
});

it.each(['everyone', '10.0.0.0/99'])('refuses the proxy %s as wrong usage', async (proxy) => {
  expect(await failureOf('--trust-proxy', proxy)).toMatchObject({ code: 2 });
});

const hueste = (...args: string[]) =>
  promisify(execFile)(process.execPath, [BUILT_CLI, ...args, '--lang', 'en']).catch((error) => error);

async function serverWithGame() {
  const folder = scratchFolder();
  const database = join(folder, 'games.sqlite');
  const server = await spawnServer(database);
  onTestFinished(() => server.stop('SIGKILL'));
  const { game } = await createGame(server.url, { scenario: 'first-blood' });
  const hasGame = async (path: string) => {
    const store = await openStore(path, () => undefined);
    return (await store.summaries([game]).finally(() => store.close())).length === 1;
  };
  return { server, database, copy: join(folder, 'copy.sqlite'), hasGame };
}

it.skipIf(process.platform === 'win32')('leaves one whole file when its terminal closes', async () => {
  const { server, database, copy, hasGame } = await serverWithGame();
  process.kill(server.pid, 'SIGHUP');
  expect(await server.stop('SIGHUP')).toBe(0);
  copyFileSync(database, copy);
  expect(await hasGame(copy)).toBe(true);
});

it('keeps a second server off its file, and lets a backup in', async () => {
  const { database, copy, hasGame } = await serverWithGame();
  const second = await failureOf('--port', '0', '--database', database);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('Another Hueste server') });
  const backup = (out: string, from = database) => hueste('backup', '--database', from, '--out', out);
  expect((await backup(copy)).stdout).toContain('Copied 1 game');
  expect((await backup(database)).stderr).toContain('will not write over');
  expect((await backup(database, copy)).stderr).toContain('a server is using');
  expect((await backup(copy, `${database}.typo`)).stderr).toContain('no Hueste database');
  expect((await hueste('restore', copy, '--database', `${copy}2`)).stdout).toContain('Added 1 game');
  expect([await hasGame(copy), await hasGame(`${copy}2`), existsSync(`${database}.typo`)]).toEqual([true, true, false]);
});
