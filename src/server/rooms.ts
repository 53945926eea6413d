import { Room } from './room.ts';
import type { Store } from './storage/store.ts';

/** The games in memory: those in use, and a bounded number of those used last. */
export class Rooms {
  readonly #store: Store;
  readonly #mostIdle: number;
  readonly #held = new Map<string, { readonly room: Room; holds: number }>();
  readonly #idle = new Map<string, Room>();

  constructor(store: Store, mostIdle: number) {
    this.#store = store;
    this.#mostIdle = mostIdle;
  }

  get size(): number {
    return this.#held.size + this.#idle.size;
  }

  inUse(): Room[] {
    return [...this.#held.values()].map(({ room }) => room);
  }

  /** A room that is in use. */
  find(id: string): Room | undefined {
    return this.#held.get(id)?.room;
  }

  /** A game's room, up to date. It stays in memory until it is released. */
  async hold(id: string): Promise<Room> {
    const held = this.#held.get(id) ?? { room: this.#idle.get(id) ?? new Room(id, this.#store), holds: 0 };
    this.#idle.delete(id);
    this.#held.set(id, held);
    held.holds++;
    try {
      await held.room.refresh();
    } catch (error) {
      this.release(held.room);
      throw error;
    }
    return held.room;
  }

  release(room: Room): void {
    const held = this.#held.get(room.id);
    if (!held || --held.holds > 0) return;
    this.#held.delete(room.id);
    // An idle room hears nobody leave the other servers.
    room.audience.forgetSilent(Infinity);
    if (room.ledger.length > 0) this.#idle.set(room.id, room);
    if (this.#idle.size > this.#mostIdle) this.#idle.delete(this.#idle.keys().next().value as string);
  }

  async visit<T>(id: string, task: (room: Room) => Promise<T>): Promise<T> {
    const room = await this.hold(id);
    try {
      return await task(room);
    } finally {
      this.release(room);
    }
  }
}
