import { setTimeout as sleep } from 'node:timers/promises';
import type { BotName } from '../bots/bot.ts';
import type { Match } from '../protocol/match.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import { refusalOf } from '../rules/referee.ts';
import { fallbackOrder } from '../tactics/options.ts';
import { choreOf, LEASE_SECONDS, type Room, secondsOf } from './room.ts';
import type { Services } from './services.ts';
import { resolveOrder, start } from './umpire.ts';

/** What a server does unasked: it starts battles, and moves for bots. Two servers that both try are settled by the log. */
export class Chores {
  readonly #services: Services;
  readonly #pauseMs: number;
  readonly #running = new Map<string, Promise<void>>();
  /** More games may be due than the last sweep had room for. */
  #crowded = false;
  #stopped = false;

  constructor(services: Services, pauseMs: number) {
    this.#services = services;
    this.#pauseMs = pauseMs;
  }

  /** Call after any change to a game. */
  notice(room: Room): void {
    if (choreOf(room.ledger.match)) this.run(room.id);
  }

  /** Takes on what other servers left undone. A server that has just started waits for no lease. */
  async sweep(atStart: boolean): Promise<void> {
    const { store, limits } = this.#services;
    const now = secondsOf(Date.now());
    const until = now + LEASE_SECONDS;
    const room = limits.botGamesAtOnce - this.#running.size;
    const claimed = room > 0 ? await store.claimDue(atStart ? until : now, until, room) : [];
    this.#crowded = claimed.length >= room;
    for (const id of claimed) this.run(id);
  }

  /** Resolves when nothing more will be written. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#running.values());
  }

  run(id: string): void {
    const { rooms, store, log } = this.#services;
    if (this.#stopped || this.#running.has(id)) return;
    const work = rooms.visit(id, async (room) => {
      const creator = await store.creatorOf(id);
      while (!this.#stopped && choreOf(room.ledger.match)) {
        await this.#step(room, creator);
        // A game that gives up its place is still due, so a sweep comes back to it.
        if (this.#crowded && room.audience.guests.size === 0) break;
      }
      this.#running.delete(id);
    });
    const failed = (err: unknown): void => {
      this.#running.delete(id);
      if (!this.#stopped) log.warn({ err, game: id }, 'A turn is put off');
    };
    this.#running.set(id, work.catch(failed));
  }

  async #step(room: Room, creator: string): Promise<void> {
    const { match } = room.ledger;
    const chore = choreOf(match);
    if (chore === 'start') {
      await room.change((ledger) => (choreOf(ledger.match) === 'start' ? start(ledger) : undefined));
      return;
    }
    const by = match.position?.toAct;
    if (!chore || !match.position || !by) return;
    const [order] = await Promise.all([this.#orderOf(room, creator, chore, match.position), sleep(this.#pauseMs)]);
    const isStillWanted = (now: Match): boolean => now.entries === match.entries && choreOf(now) === chore;
    if (this.#stopped) return;
    await room.change((ledger) => (isStillWanted(ledger.match) ? resolveOrder(ledger, by, order) : undefined));
  }

  async #orderOf({ id, ledger }: Room, creator: string, bot: BotName, position: Position): Promise<Order> {
    const { threads, limits, log } = this.#services;
    if (ledger.isFull(limits)) return { type: 'concede' };
    const { width, depth } = position.scenario.table;
    const withoutMat = { ...position, scenario: { ...position.scenario, table: { width, depth } } };
    try {
      const seed = `${id}:${ledger.match.entries}`;
      const order = await threads.bots.run(creator, 'choose', { bot, position: withoutMat, seed });
      const refusal = refusalOf(position, order);
      if (!refusal) return order;
      log.warn({ game: id, bot, reason: refusal.reason }, 'A bot chose an illegal order');
    } catch (err) {
      if (this.#stopped) throw err;
      log.warn({ err, game: id, bot }, 'A bot failed to choose');
    }
    return fallbackOrder(position);
  }
}
