import helmet from '@fastify/helmet';
import Fastify, { type FastifyError, type FastifyInstance, LogController } from 'fastify';
import { type Denial, Denied, ERRORS } from '../protocol/messages.ts';

export interface AppOptions {
  /** The addresses or ranges of the reverse proxies whose forwarded headers are believed. */
  readonly trustProxy?: readonly string[];
  readonly logLevel: string;
  /** Takes one line of JSON at a time. */
  readonly logTo: { write(line: string): void };
}

const REQUEST_MS = 60_000;

const POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  fontSrc: ["'self'", 'data:'],
  connectSrc: ["'self'", 'data:', 'blob:'],
  // The print page shows its PDF.
  frameSrc: ['blob:'],
  objectSrc: ['blob:'],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** A database's error can quote the row that failed, secret and all, so only these parts of an error are logged. */
function errorForLog(error: FastifyError): { type: string; message: string; stack: string; code?: string } {
  return { type: error.name, code: error.code, message: error.message, stack: error.stack ?? '' };
}

function denialOf(error: FastifyError): Denial | undefined {
  if (error instanceof Denied) return error.denial;
  const status = error.statusCode ?? 500;
  if (status >= 500) return undefined;
  return { error: status === 413 ? 'too-large' : status === 429 ? 'too-fast' : 'malformed' };
}

/** Fastify, with its logs, its security headers and one shape for every error. */
export async function newApp({ trustProxy, logLevel, logTo }: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    trustProxy: trustProxy?.length ? [...trustProxy] : false,
    requestTimeout: REQUEST_MS,
    forceCloseConnections: true,
    logger: { level: logLevel, stream: logTo, serializers: { err: errorForLog } },
    logController: new LogController({ disableRequestLogging: true }),
  });
  // No HSTS and no upgrading of requests: a home network is plain HTTP, and TLS is the proxy's business.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.setErrorHandler((err: FastifyError, request, reply) => {
    const denial = denialOf(err);
    if (!denial) request.log.error({ err, route: request.routeOptions.url }, 'A request failed');
    reply.code(ERRORS[denial?.error ?? 'unavailable']).send(denial ?? { error: 'unavailable' });
  });
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ error: 'not-found' }));
  // The route's pattern, never the address as it was sent, in which a client could have put a token.
  app.addHook('onResponse', async ({ method, routeOptions: { url: route }, ip, log }, { statusCode, elapsedTime }) => {
    const level = route?.startsWith('/api/') ? 'info' : 'debug';
    log[level]({ method, route, status: statusCode, ms: Math.round(elapsedTime), ip }, 'Request');
  });
  return app;
}
