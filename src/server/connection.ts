import type { RawData, WebSocket } from 'ws';
import { type Denial, Denied, type Hello, isCurrent, type ServerMessage } from '../protocol/messages.ts';
import { accept, clientMessageSchema, requestIdSchema, versionsSchema } from '../protocol/schemas.ts';
import { Allowance } from './allowance.ts';
import type { Chores } from './chores.ts';
import { Feed } from './feed.ts';
import type { Peers } from './peers.ts';
import { carryOut } from './requests.ts';
import type { Room } from './room.ts';
import { hashOf, newSecret } from './secrets.ts';
import type { Services } from './services.ts';

export interface Host extends Services {
  readonly chores: Chores;
  readonly peers: Peers;
}

const HELLO_MS = 10_000;
const POLICY_VIOLATION = 1008;

function parsed(data: RawData): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return undefined;
  }
}

/** Says why, and hangs up. */
export function turnAway(socket: WebSocket, denial: Denial): void {
  socket.send(JSON.stringify({ type: 'denied', ...denial } satisfies ServerMessage));
  socket.close(POLICY_VIOLATION, denial.error);
}

/** One socket: a hello that names a game, then that game's requests, one at a time. */
export class Connection {
  /** Resolves once the socket has closed and its last request is done. */
  readonly ended: Promise<void>;
  readonly #host: Host;
  readonly #socket: WebSocket;
  readonly #client: string;
  readonly #silence: NodeJS.Timeout;
  readonly #messages: Allowance;
  #seated: { readonly room: Room; readonly feed: Feed } | undefined;
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  /** What the unanswered ping carried. Only a client that reads can send it back. */
  #challenge: string | undefined;

  constructor(host: Host, socket: WebSocket, client: string) {
    this.#host = host;
    this.#socket = socket;
    this.#client = client;
    this.#messages = new Allowance(host.limits.messageBurst, host.limits.messagesASecond);
    this.#silence = setTimeout(() => socket.terminate(), HELLO_MS);
    socket.on('message', (data) => this.#receive(data));
    socket.on('ping', () => this.#admit());
    socket.on('pong', (data) => {
      if (data.toString() === this.#challenge) this.#challenge = undefined;
      else this.#admit();
    });
    this.ended = new Promise((resolve) => socket.on('close', () => resolve(this.#queue.then(() => this.#leave()))));
  }

  /** Drops a socket that did not answer the last ping: it is dead, or it reads too slowly. */
  ping(): void {
    if (this.#challenge) this.#socket.terminate();
    this.#challenge = newSecret();
    this.#socket.ping(this.#challenge);
  }

  /** Counts a frame, and hangs up if it is one too many. */
  #admit(): boolean {
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    this.#messages.spend(1);
    if (this.#messages.left >= 0 && this.#queued < this.#host.limits.messageBurst) return true;
    turnAway(this.#socket, { error: 'too-fast' });
    return false;
  }

  #receive(data: RawData): void {
    if (!this.#admit()) return;
    this.#queued++;
    const message = parsed(data);
    this.#queue = this.#queue
      .then(() => this.#handle(message))
      .catch((error) => this.#deny(error, requestIdSchema.safeParse(message).data?.id))
      .finally(() => this.#queued--);
  }

  #deny(err: unknown, id: string | undefined): void {
    if (!(err instanceof Denied)) this.#host.log.error({ err, game: this.#seated?.room.id }, 'A request failed');
    const denial: Denial = err instanceof Denied ? err.denial : { error: 'unavailable' };
    if (this.#seated) this.#tell({ type: 'denied', id, ...denial });
    else turnAway(this.#socket, denial);
  }

  #tell(message: ServerMessage): void {
    this.#seated?.feed.send(JSON.stringify(message));
  }

  async #handle(data: unknown): Promise<void> {
    // The versions come first, since the rest of an outdated hello may have another shape.
    if (!this.#seated && !isCurrent(accept(versionsSchema, data))) throw new Denied('outdated');
    const message = accept(clientMessageSchema, data);
    if (message.type === 'hello' && !this.#seated) return this.#greet(message);
    if (message.type === 'hello' || !this.#seated) throw new Denied('malformed');
    if (message.type === 'ping') return this.#tell({ type: 'pong' });
    const { room, feed } = this.#seated;
    if (feed.player === null) throw new Denied('watching');
    if (message.type === 'point') return this.#host.peers.point(room, feed.player, message.at);
    const seq = await carryOut(this.#host, { room, player: feed.player, client: this.#client }, message);
    this.#tell({ type: 'ack', id: message.id, seq });
    this.#host.chores.notice(room);
  }

  async #greet({ game, token, from = 0 }: Hello): Promise<void> {
    const { rooms, store, peers } = this.#host;
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const room = await rooms.hold(game);
    const { length, tokens } = room.ledger;
    const player = token === undefined ? null : tokens.get(hashOf(token));
    if (player === undefined || from > length) {
      rooms.release(room);
      throw new Denied(player === undefined ? 'bad-token' : 'stale');
    }
    clearTimeout(this.#silence);
    const feed = new Feed(this.#socket, room, store, player, from);
    this.#seated = { room, feed };
    this.#tell({ type: 'welcome', player, length, now: Date.now() });
    room.audience.enter(feed);
    peers.announce(room, true);
    void feed.catchUp();
  }

  #leave(): void {
    clearTimeout(this.#silence);
    if (!this.#seated) return;
    const { room, feed } = this.#seated;
    room.audience.leave(feed);
    this.#host.peers.announce(room);
    this.#host.rooms.release(room);
  }
}
