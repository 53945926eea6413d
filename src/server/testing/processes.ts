import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

export const BUILT_CLI = fileURLToPath(new URL('../../../dist/node/cli.js', import.meta.url));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export function waitForOutput(child: ChildProcess, stream: 'stdout' | 'stderr', pattern: RegExp) {
  const output = { stdout: '', stderr: '' };
  return new Promise<string>((resolve, reject) => {
    for (const name of ['stdout', 'stderr'] as const) {
      child[name]?.on('data', (data) => {
        output[name] = (output[name] + data).slice(-10_000);
        const found = pattern.exec(output[stream]);
        if (found) resolve(found[0]);
      });
    }
    child.on('close', (code) => reject(new Error(`Ended with ${code}: ${output.stdout}${output.stderr}`)));
  });
}

/** The built `hueste serve`, as a process of its own. */
export async function spawnServer(database: string, port = 0, ...flags: string[]) {
  const child = spawn(process.execPath, [BUILT_CLI, 'serve', '--port', String(port), '--database', database, ...flags]);
  const exited = once(child, 'exit');
  const url = await waitForOutput(child, 'stdout', /http:\S+\//);
  return {
    url,
    pid: child.pid as number,
    /** Resolves to its exit status. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

export type SpawnedServer = Awaited<ReturnType<typeof spawnServer>>;
