import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { writeRecord } from '../formats/record.ts';
import type { Fact } from '../protocol/facts.ts';
import { entriesOf, recordOf } from '../protocol/match.ts';
import { Denied, isCurrent, type ServerInfo, type Summary, VERSIONS } from '../protocol/messages.ts';
import {
  accept,
  createSchema,
  gameSchema,
  invitationSchema,
  joinSchema,
  summariesSchema,
} from '../protocol/schemas.ts';
import { clientOf } from './client.ts';
import type { Host } from './connection.ts';
import { createGame, joinGame, readInvitation } from './lobby.ts';
import type { Room } from './room.ts';

const SMALL_BODY_BYTES = 16_384;

async function refuseOutdated({ headers }: FastifyRequest): Promise<void> {
  const given = headers['hueste-protocol'];
  if (given !== undefined && !isCurrent({ protocol: Number(given) })) throw new Denied('outdated');
}

/** Serves the HTTP half of the protocol. */
export function serveRoutes(
  app: FastifyInstance,
  host: Host,
  urlFor: (request: FastifyRequest) => string | undefined,
): void {
  const { store, rooms, chores, limits, workloads } = host;
  const costly: RouteShorthandOptions = {
    bodyLimit: limits.requestBytes,
    config: { rateLimit: { max: limits.vettingsAMinute } },
  };
  const small: RouteShorthandOptions = { bodyLimit: SMALL_BODY_BYTES };
  const inRoom = <T>(request: FastifyRequest, task: (room: Room) => Promise<T>): Promise<T> => {
    const game = gameSchema.safeParse(request.params).data?.game;
    if (game === undefined) throw new Denied('no-such-game');
    return rooms.visit(game, task);
  };

  app.addHook('onRequest', refuseOutdated);
  app.addHook('onSend', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });

  app.get('/api/info', async (request): Promise<ServerInfo> => ({ hueste: true, ...VERSIONS, url: urlFor(request) }));

  app.post('/api/games', costly, async (request, reply) => {
    const created = await createGame(host, clientOf(request), accept(createSchema, request.body));
    if (Object.keys(created.invitations).length === 0) chores.run(created.game);
    return reply.code(201).send(created);
  });

  app.post('/api/summaries', small, async (request): Promise<Record<string, Summary>> => {
    const rows = await store.summaries(accept(summariesSchema, request.body).games);
    return Object.fromEntries(rows.map(({ id, summary }) => [id, JSON.parse(summary)]));
  });

  app.post('/api/games/:game/invitation', small, async (request) => {
    const { invitation } = accept(invitationSchema, request.body);
    return inRoom(request, async ({ ledger }) => readInvitation(ledger, invitation));
  });

  app.post('/api/games/:game/join', costly, async (request) => {
    const wish = accept(joinSchema, request.body);
    return inRoom(request, async (room) => {
      const joined = await joinGame(host, clientOf(request), room, wish);
      chores.notice(room);
      return joined;
    });
  });

  app.get('/api/games/:game/record', { config: costly.config }, async (request, reply) =>
    inRoom(request, async ({ id, ledger: { match } }) => {
      if (!match.position) throw new Denied('not-started');
      const rows = await store.read(id, 0, match.length);
      const record = workloads.charge(clientOf(request), () =>
        writeRecord(recordOf(match, entriesOf(rows.map(({ fact }): Fact => JSON.parse(fact))))),
      );
      reply.type('application/json').header('content-disposition', `attachment; filename="hueste-${id}.json"`);
      return record;
    }),
  );
}
