import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Denied } from '../protocol/messages.ts';
import { clientOf } from './client.ts';
import { Connection, type Host, turnAway } from './connection.ts';

/** A page may open a socket only to the server that it came from. Other programs send no origin. */
function isOwnOrigin({ headers: { origin }, host }: FastifyRequest, url: string | undefined): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const from = new URL(origin);
  return from.host === host.toLowerCase() || (url !== undefined && from.origin === new URL(url).origin);
}

/** Serves `/api/socket`, and returns the connections that are open. */
export function serveSockets(app: FastifyInstance, host: Host, url: string | undefined): ReadonlySet<Connection> {
  const connections = new Set<Connection>();
  const perClient = new Map<string, number>();
  const count = (client: string, change: number): void => {
    const open = (perClient.get(client) ?? 0) + change;
    if (open > 0) perClient.set(client, open);
    else perClient.delete(client);
  };
  const preValidation = async (request: FastifyRequest): Promise<void> => {
    if (isOwnOrigin(request, url)) return;
    const names = { origin: request.headers.origin?.slice(0, 200), host: request.host.slice(0, 200) };
    request.log.warn(names, 'Refused a socket from another origin; behind a proxy, give --url');
    throw new Denied('bad-origin');
  };
  app.get('/api/socket', { websocket: true, preValidation }, (socket, request) => {
    const client = clientOf(request);
    if (connections.size >= host.limits.sockets || (perClient.get(client) ?? 0) >= host.limits.socketsPerClient) {
      turnAway(socket, { error: 'too-many-connections' });
      return;
    }
    const connection = new Connection(host, socket, client);
    connections.add(connection);
    count(client, 1);
    void connection.ended.then(() => {
      connections.delete(connection);
      count(client, -1);
    });
  });
  return connections;
}
