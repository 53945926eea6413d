import type { Point } from '../geometry/point.ts';
import type { Presence } from '../protocol/messages.ts';
import type { Room } from './room.ts';
import { newGameId } from './secrets.ts';
import type { Services } from './services.ts';
import type { Appended } from './storage/store.ts';

type News =
  /** With `asks`, the others answer with their own. */
  | ({ readonly type: 'presence'; readonly game: string; readonly asks: boolean } & Presence)
  | { readonly type: 'point'; readonly game: string; readonly player: string; readonly at: Point };

/** The other servers on the same database. Facts travel by the log; this only wakes them, and carries what is not kept. */
export class Peers {
  readonly #id = newGameId();
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  listen(): Promise<void> {
    const { store, rooms, log } = this.#services;
    return store.listen({
      hear: (message) => {
        try {
          this.#hear(JSON.parse(message));
        } catch (err) {
          log.warn({ err }, 'Ignored a notification');
        }
      },
      resumed: () => {
        for (const room of rooms.inUse()) {
          this.#reread(room);
          this.announce(room, true);
        }
      },
    });
  }

  announce(room: Room, asks = false): void {
    this.#send({ type: 'presence', game: room.id, asks, ...room.audience.here });
  }

  point(room: Room, player: string, at: Point): void {
    room.audience.tell({ type: 'point', player, at });
    this.#send({ type: 'point', game: room.id, player, at });
  }

  /** Says again who is here, so that the guests of a server that has died are missed. */
  heartbeat(silentSince: number): void {
    for (const room of this.#services.rooms.inUse()) {
      room.audience.forgetSilent(silentSince);
      if (room.audience.guests.size > 0) this.announce(room);
    }
  }

  /** Tries again the readings that failed. */
  mend(): void {
    for (const room of this.#services.rooms.inUse()) if (room.behind) this.#reread(room);
  }

  #hear(news: (News | Appended) & { readonly server?: string }): void {
    const room = this.#services.rooms.find(news.game);
    if (!room || news.server === this.#id) return;
    if (news.type === 'appended') {
      room.reach(news.seq + 1).catch(() => undefined);
    } else if (news.type === 'point') {
      room.audience.tell({ type: 'point', player: news.player, at: news.at });
    } else if (news.type === 'presence') {
      room.audience.hear(news.server ?? '', news);
      if (news.asks) this.announce(room);
    }
  }

  /** If it fails, the room stays behind and `mend` comes back to it. */
  #reread(room: Room): void {
    room.refresh().catch(() => undefined);
  }

  /** A presence that is lost is repeated by the heartbeat, and a pointer is not worth repeating. */
  #send(news: News): void {
    this.#services.store.notify(JSON.stringify({ ...news, server: this.#id })).catch(() => undefined);
  }
}
