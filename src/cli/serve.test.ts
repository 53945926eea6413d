import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { BUILT_CLI, waitForOutput } from '../server/testing/processes.ts';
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
