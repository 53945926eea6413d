import { sep } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const COMPRESSIBLE = /^text\/|javascript|json|svg/;

/** Serves the built page. Files under `assets/` are named by their contents, so they never go stale. */
export async function servePage(app: FastifyInstance, root: string): Promise<void> {
  app.addHook('onSend', async (request, reply, payload) => {
    if (!COMPRESSIBLE.test(String(reply.getHeader('content-type')))) return payload;
    reply.header('vary', 'accept-encoding');
    const wanted = request.method === 'GET' && /\bgzip\b(?!;q=0(?!\.))/.test(request.headers['accept-encoding'] ?? '');
    if (!wanted || reply.statusCode !== 200 || !(payload instanceof Readable)) return payload;
    reply.header('content-encoding', 'gzip').removeHeader('content-length');
    return pipeline(payload, createGzip(), () => undefined);
  });
  await app.register(fastifyStatic, {
    root,
    cacheControl: false,
    acceptRanges: false,
    dotfiles: 'ignore',
    setHeaders(response, path): void {
      const lasting = path.includes(`${sep}assets${sep}`, root.length - 1);
      response.setHeader('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
