import type { WebSocket } from 'ws';
import type { Guest } from './audience.ts';
import type { Room } from './room.ts';
import type { Store } from './storage/store.ts';
import type { LogRow } from './storage/tables.ts';

/** With this much unsent, facts wait in the database and not in memory. */
const BACKED_UP_BYTES = 64_000;
/** A backlog goes in messages of this size, so that a slow reader holds little memory and still hears the pings. */
export const BATCH_BYTES = 128_000;
/** Other messages may add this much to the facts on their way, before the reader is given up on. */
const MOST_EXTRA_BYTES = 256_000;

function factsMessage(rows: readonly LogRow[]): string {
  return `{"type":"facts","from":${rows[0]?.seq},"facts":[${rows.map(({ fact }) => fact).join(',')}]}`;
}

/** Sends a game's facts down one socket: in order, each once, and no faster than it reads them. */
export class Feed implements Guest {
  readonly player: string | null;
  readonly #socket: WebSocket;
  readonly #room: Room;
  readonly #store: Store;
  #next: number;
  #reading = false;
  #factBytesUnsent = 0;

  constructor(socket: WebSocket, room: Room, store: Store, player: string | null, from: number) {
    this.player = player;
    this.#socket = socket;
    this.#room = room;
    this.#store = store;
    this.#next = from;
  }

  deliver(rows: readonly LogRow[]): void {
    if (this.#reading) return;
    const areNext = rows[0]?.seq === this.#next && rows.length <= this.#batch;
    if (areNext && this.#factBytesUnsent < BACKED_UP_BYTES) void this.#sendRows(rows);
    else void this.catchUp();
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount > this.#factBytesUnsent + MOST_EXTRA_BYTES) this.#socket.terminate();
    else this.#socket.send(text);
  }

  async catchUp(): Promise<void> {
    this.#reading = true;
    try {
      while (this.#next < this.#room.ledger.length && this.#socket.readyState === this.#socket.OPEN) {
        const rows = await this.#store.read(this.#room.id, this.#next, this.#batch);
        if (rows.length === 0) throw new RangeError('The log is shorter than it was');
        await this.#sendRows(rows);
      }
    } catch {
      this.#socket.close(1013, 'unavailable');
    }
    this.#reading = false;
  }

  get #batch(): number {
    return this.#room.ledger.countWithin(this.#next, BATCH_BYTES);
  }

  #sendRows(rows: readonly LogRow[]): Promise<void> {
    const text = factsMessage(rows);
    const bytes = Buffer.byteLength(text);
    this.#next += rows.length;
    this.#factBytesUnsent += bytes;
    return new Promise((resolve) =>
      this.#socket.send(text, () => {
        this.#factBytesUnsent -= bytes;
        resolve();
      }),
    );
  }
}
