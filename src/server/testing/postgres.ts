import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram } from '../../../scripts/programs.ts';
import { freePort, waitForOutput } from './processes.ts';

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real PostgreSQL, on loopback, in a temporary folder. */
export async function startPostgres() {
  const initdb = findProgram('initdb') as string;
  const folder = mkdtempSync(join(tmpdir(), 'hueste-pg-'));
  const as = { ...owner(), cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  if (as.uid !== undefined) chownSync(folder, as.uid, as.gid);
  execFileSync(initdb, ['-D', folder, '-U', 'hueste', '-A', 'trust', '-E', 'UTF8', '--no-sync'], as);
  const port = await freePort();
  const urlOf = (name: string) => `postgres://hueste@127.0.0.1:${port}/${name}`;
  let child: ChildProcess | undefined;
  let databases = 0;

  async function start() {
    const settings = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
    child = spawn(join(dirname(initdb), 'postgres'), settings, as);
    await waitForOutput(child, 'stderr', /ready to accept connections/);
  }

  /** With no goodbye to its clients, and recovery from its journal at the next start. */
  async function crash() {
    if (!child) return;
    const exited = once(child, 'exit');
    child.kill('SIGQUIT');
    child = undefined;
    await exited;
  }

  async function query(url: string, text: string) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  await start();
  return {
    start,
    crash,
    query,
    async newDatabase() {
      const name = `test${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
