import type { Presence, ServerMessage } from '../protocol/messages.ts';
import type { LogRow } from './storage/tables.ts';

/** A connection to a game. */
export interface Guest {
  /** Null for a watcher. */
  readonly player: string | null;
  deliver(rows: readonly LogRow[]): void;
  send(text: string): void;
}

/** In a crowd, each arrival told to everyone would cost the square of their number. */
const CROWD = 20;
const CROWD_MS = 1_000;

/** Who is at one game, on this server and on the others. */
export class Audience {
  readonly guests = new Set<Guest>();
  readonly #elsewhere = new Map<string, Presence & { readonly heard: number }>();
  #shown = '';
  #later: NodeJS.Timeout | undefined;

  get here(): Presence {
    const players = [...this.guests].flatMap(({ player }) => (player === null ? [] : [player]));
    return { players: [...new Set(players)], watchers: this.guests.size - players.length };
  }

  get presence(): Presence {
    const all = [this.here, ...this.#elsewhere.values()];
    return {
      players: [...new Set(all.flatMap(({ players }) => players))].sort(),
      watchers: all.reduce((sum, { watchers }) => sum + watchers, 0),
    };
  }

  deliver(rows: readonly LogRow[]): void {
    if (rows.length > 0) for (const guest of this.guests) guest.deliver(rows);
  }

  tell(message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const guest of this.guests) guest.send(text);
  }

  enter(guest: Guest): void {
    this.guests.add(guest);
    if (!this.#show()) guest.send(this.#shown);
  }

  leave(guest: Guest): void {
    this.guests.delete(guest);
    this.#show();
  }

  hear(server: string, { players, watchers }: Presence): void {
    this.#elsewhere.set(server, { players, watchers, heard: Date.now() });
    this.#show();
  }

  /** Drops the guests of servers that have said nothing since then. */
  forgetSilent(since: number): void {
    for (const [server, { heard }] of this.#elsewhere) {
      if (heard < since && this.#elsewhere.delete(server)) this.#show();
    }
  }

  /** Whether everyone has been told at once. */
  #show(): boolean {
    if (this.guests.size <= CROWD) return this.#showNow();
    this.#later ??= setTimeout(() => {
      this.#later = undefined;
      this.#showNow();
    }, CROWD_MS).unref();
    return false;
  }

  #showNow(): boolean {
    const message: ServerMessage = { type: 'presence', ...this.presence };
    const text = JSON.stringify(message);
    if (text === this.#shown) return false;
    this.#shown = text;
    for (const guest of this.guests) guest.send(text);
    return true;
  }
}
