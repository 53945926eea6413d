import { signal } from '@preact/signals';
import { type Fact, requestKey } from '../../protocol/facts.ts';
import {
  type ClientMessage,
  type Denial,
  Denied,
  type ErrorCode,
  type Request,
  type ServerMessage,
  VERSIONS,
} from '../../protocol/messages.ts';

interface LinkEvents {
  welcome(player: string | null, now: number): void;
  /** In order, each once. What was missed comes all together. */
  facts(facts: readonly Fact[]): void;
  other(message: Extract<ServerMessage, { type: 'presence' | 'point' }>): void;
}

/** The number of the fact that a request became, or why it did not. */
export type Answer = number | Denial;

interface Pending {
  readonly request: Request;
  /** The number of its fact, which may still be on the way. */
  seq?: number;
  answer(answer: Answer): void;
}

/** After these, connecting again would not help. */
const FINAL: readonly ErrorCode[] = ['outdated', 'no-such-game', 'newer-game', 'bad-token', 'stale', 'malformed'];
const PING_MS = 10_000;
const RETRY_MS = 2_000;
const LONGEST_WAIT_MS = 5_000;
/** How long a page that has woken waits to hear that its socket still works. */
const PROBE_MS = 4_000;

/** A socket to one game that reconnects by itself, asks only for what it missed, and repeats unanswered requests. */
export class Link {
  /** Connected, and up to date. */
  readonly live = signal(false);
  readonly ended = signal<ErrorCode | undefined>(undefined);
  /** Why the server turned the last attempt away, although a later one may succeed. */
  readonly putOff = signal<ErrorCode | undefined>(undefined);
  /** The attempts that have failed since it was last live. */
  readonly failures = signal(0);
  readonly #url: string;
  readonly #seat: { readonly game: string; readonly token?: string };
  readonly #events: LinkEvents;
  readonly #pending = new Map<string, Pending>();
  readonly #pinger = setInterval(() => this.#ping(), PING_MS);
  #socket: WebSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #probe: ReturnType<typeof setTimeout> | undefined;
  #silentPings = 0;
  #player: string | null = null;
  #known = 0;
  #backlog: Fact[] = [];
  /** How many facts there were at the welcome; undefined before it. */
  #expected: number | undefined;
  #closed = false;

  constructor(url: string, seat: { readonly game: string; readonly token?: string }, events: LinkEvents) {
    this.#url = url;
    this.#seat = seat;
    this.#events = events;
    this.#connect();
  }

  ask(request: Request): Promise<Answer> {
    if (this.#closed) return Promise.resolve({ error: this.ended.peek() ?? 'unavailable' });
    return new Promise((answer) => {
      this.#pending.set(request.id, { request, answer });
      this.tell(request);
    });
  }

  /** Lost if the link is down. */
  tell(message: ClientMessage): void {
    if (this.live.peek()) this.#socket?.send(JSON.stringify(message));
  }

  /** The network has changed or the page has woken: try now, and find out whether the socket still works. */
  wake(): void {
    if (this.#closed) return;
    if (!this.#socket) this.#connect();
    if (!this.live.peek()) return;
    this.tell({ type: 'ping' });
    clearTimeout(this.#probe);
    this.#probe = setTimeout(() => this.drop(), PROBE_MS);
  }

  /** The socket is known to be dead. */
  drop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.live.value = false;
    clearTimeout(this.#probe);
    socket?.close();
    if (this.#closed || !socket) return;
    // Spread out, so that a server that restarts is not met by everyone at once.
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.failures.value++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#pinger);
    clearTimeout(this.#retry);
    this.drop();
    for (const id of this.#pending.keys()) this.#settle(id, { error: this.ended.peek() ?? 'unavailable' });
  }

  #connect(): void {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expected = undefined;
    this.#silentPings = 0;
    const from = this.#known + this.#backlog.length;
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', ...VERSIONS, ...this.#seat, from }));
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data));
    socket.onclose = () => socket === this.#socket && this.drop();
    socket.onerror = () => socket === this.#socket && this.drop();
  }

  /** A browser does not notice a network that has gone silent. */
  #ping(): void {
    if (this.#silentPings++ >= 2) this.drop();
    else this.tell({ type: 'ping' });
  }

  #settle(id: string, answer: Answer): void {
    this.#pending.get(id)?.answer(answer);
    this.#pending.delete(id);
  }

  #settleKnown(): void {
    for (const [id, { seq }] of this.#pending) if (seq !== undefined && seq < this.#known) this.#settle(id, seq);
  }

  #hear(message: ServerMessage): void {
    this.#silentPings = 0;
    clearTimeout(this.#probe);
    if (message.type === 'welcome') {
      this.#player = message.player;
      this.#expected = message.length;
      this.#events.welcome(message.player, message.now);
      this.#take([]);
    } else if (message.type === 'facts') {
      this.#take(message.facts);
    } else if (message.type === 'ack') {
      const pending = this.#pending.get(message.id);
      if (pending) pending.seq = message.seq;
      this.#settleKnown();
    } else if (message.type === 'denied') {
      this.#denied(message);
    } else if (message.type !== 'pong') {
      this.#events.other(message);
    }
  }

  #denied({ id, ...denial }: Denial & { readonly id?: string }): void {
    if (id === undefined) {
      this.putOff.value = denial.error;
      if (this.#expected !== undefined || !FINAL.includes(denial.error)) return;
      this.ended.value = denial.error;
      this.close();
    } else if (denial.error === 'unavailable') {
      setTimeout(() => this.#repeat(id), RETRY_MS);
    } else {
      this.#settle(id, denial);
    }
  }

  #repeat(id: string): void {
    const pending = this.#pending.get(id);
    if (pending) this.tell(pending.request);
  }

  #take(arrived: readonly Fact[]): void {
    this.#backlog.push(...arrived);
    if (this.#known + this.#backlog.length < (this.#expected ?? 0)) return;
    const [facts, first] = [this.#backlog, this.#known];
    this.#backlog = [];
    this.#known += facts.length;
    try {
      if (facts.length > 0) this.#events.facts(facts);
    } catch (error) {
      if (!(error instanceof Denied)) throw error;
      // The server has rules that this page does not.
      this.ended.value = 'outdated';
      this.close();
      return;
    }
    for (const [id, pending] of this.#pending) {
      const index = facts.findIndex(({ request }) => request === requestKey(this.#player ?? '', id));
      if (index >= 0) pending.seq = first + index;
    }
    this.#settleKnown();
    if (this.live.peek()) return;
    this.live.value = true;
    this.failures.value = 0;
    this.putOff.value = undefined;
    for (const id of this.#pending.keys()) this.#repeat(id);
  }
}
