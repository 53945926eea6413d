import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LIMITS, type Limits } from '../protocol/limits.ts';
import { isLoopback } from '../protocol/loopback.ts';
import { urlsOf } from './addresses.ts';
import { Workloads } from './allowance.ts';
import { type AppOptions, newApp } from './app.ts';
import { Chores } from './chores.ts';
import { clientOf } from './client.ts';
import type { Connection, Host } from './connection.ts';
import { servePage } from './page.ts';
import { Peers } from './peers.ts';
import { Rooms } from './rooms.ts';
import { serveRoutes } from './routes.ts';
import { serveSockets } from './sockets.ts';
import { openStore } from './storage/open.ts';
import type { Store } from './storage/store.ts';
import { Threads } from './threads.ts';

const TIMING = {
  /** Between a bot's orders, so that people can follow them. */
  botPauseMs: 500,
  sweepMs: 2_000,
  heartbeatMs: 20_000,
};

const SERVICE_RESTART = 1012;
const GOODBYE_MS = 2_000;

export interface ServerOptions extends AppOptions {
  readonly host: string;
  readonly port: number;
  readonly database: string;
  /** The public address, if a proxy or a router stands in front. */
  readonly url?: string;
  /** The folder of the built page. */
  readonly page?: string;
  /** The address of the built `server.thread.ts`. */
  readonly thread: string;
  readonly limits?: Partial<Limits>;
  readonly timing?: Partial<typeof TIMING>;
}

interface Server {
  /** From this computer first. */
  readonly urls: readonly string[];
  /** Finishes the requests in hand, tells clients to come back, and closes the database. */
  close(): Promise<void>;
}

/** Why a server could not start. */
export class StartFailure extends Error {
  readonly stage: 'database' | 'listen';

  constructor(stage: 'database' | 'listen', cause: unknown) {
    super(`The server could not start (${stage})`, { cause });
    this.stage = stage;
  }
}

function hostOf(app: FastifyInstance, store: Store, options: ServerOptions, botPauseMs: number): Host {
  const limits = { ...LIMITS, ...options.limits };
  const rooms = new Rooms(store, limits.idleGamesInMemory);
  const threads = new Threads(options.thread, limits);
  const services = { store, rooms, limits, threads, workloads: new Workloads(limits), log: app.log };
  return { ...services, chores: new Chores(services, botPauseMs), peers: new Peers(services) };
}

async function route(app: FastifyInstance, host: Host, { url, page }: ServerOptions): Promise<ReadonlySet<Connection>> {
  // Whoever plays at the server itself needs its address on the network, to put in invitations.
  const urlFor = ({ socket, hostname }: FastifyRequest): string | undefined => {
    const isLocal = isLoopback(socket.remoteAddress ?? '') && isLoopback(hostname);
    return url ?? (isLocal ? urlsOf(app.server.address() as AddressInfo)[1] : undefined);
  };
  app.get('/health', async (_request, reply) => {
    const ok = await host.store.isHealthy();
    return reply
      .code(ok ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ ok });
  });
  await app.register(websocket, {
    options: { maxPayload: host.limits.messageBytes },
    errorHandler: (_error, socket) => socket.terminate(),
  });
  let connections: ReadonlySet<Connection> = new Set();
  await app.register(async (api) => {
    await api.register(rateLimit, { max: host.limits.requestsAMinute, timeWindow: 60_000, keyGenerator: clientOf });
    serveRoutes(api, host, urlFor);
    connections = serveSockets(api, host, url);
  });
  if (page) await app.register((files) => servePage(files, page));
  return connections;
}

async function dismiss({ websocketServer }: FastifyInstance, connections: ReadonlySet<Connection>): Promise<void> {
  const ended = (): Promise<unknown> => Promise.all([...connections].map((connection) => connection.ended));
  websocketServer.close();
  for (const socket of websocketServer.clients) socket.close(SERVICE_RESTART, 'restarting');
  await Promise.race([ended(), sleep(GOODBYE_MS, undefined, { ref: false })]);
  for (const socket of websocketServer.clients) socket.terminate();
  await ended();
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { botPauseMs, sweepMs, heartbeatMs } = { ...TIMING, ...options.timing };
  const app = await newApp(options);
  const warn = (err: unknown): void => app.log.warn({ err }, 'The database is in trouble');
  const store = await openStore(options.database, warn).catch((error) => {
    throw new StartFailure('database', error);
  });
  const host = hostOf(app, store, options, botPauseMs);
  const { chores, peers, threads } = host;
  const connections = await route(app, host, options);
  const timers = [
    setInterval(() => {
      peers.mend();
      chores.sweep(false).catch(warn);
    }, sweepMs),
    setInterval(() => {
      for (const connection of connections) connection.ping();
      host.workloads.forgetRested();
      peers.heartbeat(Date.now() - 2.5 * heartbeatMs);
    }, heartbeatMs),
  ];
  const close = async (): Promise<void> => {
    for (const timer of timers) clearInterval(timer);
    const stopped = chores.stop();
    await dismiss(app, connections);
    await app.close();
    await threads.close();
    await stopped;
    await store.close();
  };
  try {
    await peers.listen();
    await app.listen({ host: options.host, port: options.port });
  } catch (error) {
    await close();
    throw new StartFailure('listen', error);
  }
  await chores.sweep(true).catch(warn);
  return {
    urls: urlsOf(app.server.address() as AddressInfo),
    close: () => close().then(() => app.log.info('Stopped')),
  };
}
