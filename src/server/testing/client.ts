import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';
import type { Fact } from '../../protocol/facts.ts';
import { type Match, matchAfter } from '../../protocol/match.ts';
import { type Created, type ServerMessage, VERSIONS, type Wish } from '../../protocol/messages.ts';
import type { CreateRequest } from '../../protocol/schemas.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';

export type Headers = Record<string, string>;
export type Answer = Extract<ServerMessage, { type: 'ack' | 'denied' }>;

export const randomKey = () => randomBytes(16).toString('hex');

export async function post(url: string, path: string, body: unknown, headers: Headers = {}) {
  const response = await fetch(new URL(path, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export async function createGame(url: string, request: CreateRequest, headers?: Headers): Promise<Created> {
  const { status, body } = await post(url, 'api/games', request, headers);
  if (status !== 201) throw new Error(`Not created: ${JSON.stringify(body)}`);
  return body;
}

export function join(url: string, created: Created, player: string, extra: object = {}, headers?: Headers) {
  const request = { invitation: created.invitations[player], name: `Player ${player}`, nonce: randomKey(), ...extra };
  return post(url, `api/games/${created.game}/join`, request, headers);
}

/** A game with every seat taken, and the players' tokens. */
export async function seatedGame(url: string, request: CreateRequest, headers?: Headers) {
  const created = await createGame(url, request, headers);
  const tokens: Record<string, string> = {};
  for (const player of Object.keys(created.invitations)) {
    tokens[player] = (await join(url, created, player, {}, headers)).body.token;
  }
  return { ...created, tokens };
}

/** A player or a watcher, written from docs/protocol.md. It checks that facts come in order, each once. */
export class Client {
  readonly socket: WebSocket;
  readonly facts: Fact[];
  /** All but the facts. */
  readonly heard: ServerMessage[] = [];
  closed: number | undefined;
  #match: Match | undefined;
  readonly #news = new EventEmitter();

  constructor(url: string, known: readonly Fact[] = [], headers: Headers = {}) {
    this.facts = [...known];
    this.#match = known.reduce<Match | undefined>(matchAfter, undefined);
    this.socket = new WebSocket(new URL('api/socket', url.replace('http', 'ws')), { headers });
    this.socket.on('error', () => undefined);
    this.socket.on('open', () => this.#news.emit('news'));
    this.socket.on('message', (data) => this.#hear(JSON.parse(data.toString())));
    this.socket.on('close', (code) => {
      this.closed = code;
      this.#news.emit('news');
    });
  }

  /** Resolves once it has every fact so far. */
  static async open(url: string, game: string, token?: string, options: { known?: Fact[]; headers?: Headers } = {}) {
    const client = new Client(url, options.known, options.headers);
    await client.send({ type: 'hello', ...VERSIONS, game, token, from: client.facts.length });
    const { length } = await client.next('welcome');
    await client.until(() => client.facts.length >= length);
    return client;
  }

  get match(): Match {
    return this.#match as Match;
  }

  get position(): Position {
    return this.match.position as Position;
  }

  async send(message: unknown) {
    await this.until(() => this.socket.readyState === WebSocket.OPEN);
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  async until<T>(found: () => T): Promise<NonNullable<T>> {
    for (let value = found(); ; value = found()) {
      if (value) return value;
      if (this.closed) throw new Error(`Closed (${this.closed}) after ${JSON.stringify(this.heard.at(-1))}`);
      await once(this.#news, 'news');
    }
  }

  /** Takes the first message of a type off the list, waiting for one if need be. */
  next<T extends ServerMessage['type']>(type: T) {
    return this.#take((message) => message.type === type) as Promise<Extract<ServerMessage, { type: T }>>;
  }

  async ask(wish: Wish, id = randomKey()): Promise<Answer> {
    await this.send({ ...wish, id });
    const answer = (await this.#take((message) => 'id' in message && message.id === id)) as Answer;
    if (answer.type === 'ack') await this.until(() => this.facts.length > answer.seq);
    return answer;
  }

  give(order: Order, id?: string) {
    return this.ask({ type: 'order', after: this.match.entries, order }, id);
  }

  async close() {
    this.socket.close();
    await this.until(() => this.closed);
  }

  async #take(wanted: (message: ServerMessage) => boolean) {
    const message = await this.until(() => this.heard.find(wanted));
    this.heard.splice(this.heard.indexOf(message), 1);
    return message;
  }

  #hear(message: ServerMessage) {
    if (message.type === 'facts') {
      if (message.from !== this.facts.length) throw new Error(`Fact ${message.from} came after ${this.facts.length}`);
      this.facts.push(...message.facts);
      this.#match = message.facts.reduce(matchAfter, this.#match);
    } else {
      this.heard.push(message);
    }
    this.#news.emit('news');
  }
}
