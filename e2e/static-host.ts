import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

export interface StaticHost {
  readonly url: string;
  /** Every file that was sent, by its name under dist/web. */
  readonly sent: Map<string, Buffer>;
  /** Addresses that were asked for and are not there. */
  readonly missed: string[];
  /** Text to add to the end of some files, as a new release would change them. */
  readonly additions: Map<string, string>;
  close(): Promise<void>;
}

/** The built page on the plainest of hosts: files under a sub-path, with no rewriting and no caching. */
export async function staticHost(subPath = '/club/games/hueste/'): Promise<StaticHost> {
  const sent = new Map<string, Buffer>();
  const missed: string[] = [];
  const additions = new Map<string, string>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const name = pathname.slice(subPath.length) || 'index.html';
    const file = pathname.startsWith(subPath) && (await readFile(join('dist/web', name)).catch(() => undefined));
    if (!file) {
      missed.push(pathname);
      response.writeHead(404).end();
      return;
    }
    sent.set(name, file);
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(Buffer.concat([file, Buffer.from(additions.get(name) ?? '')]));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const close = (): Promise<void> =>
    new Promise((closed) => {
      server.close(() => closed());
      server.closeAllConnections();
    });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    sent,
    missed,
    additions,
    close,
  };
}
