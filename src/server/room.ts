import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BotName } from '../bots/bot.ts';
import type { Dice } from '../dice/dice.ts';
import type { Fact, NewFact } from '../protocol/facts.ts';
import { isOpen, type Match, matchAfter, seatOf, summaryOf } from '../protocol/match.ts';
import { Denied } from '../protocol/messages.ts';
import { Audience } from './audience.ts';
import { Ledger, type Sealed } from './ledger.ts';
import type { Store } from './storage/store.ts';
import type { GameRow, LogRow } from './storage/tables.ts';

/** How long the other servers leave a bot's turn to the one that has it. */
export const LEASE_SECONDS = 5;

const ROWS_AT_ONCE = 250;

/** A fact to append, and the dice as they stand after it. */
export interface Decision {
  readonly draft: NewFact;
  readonly request?: string;
  readonly sealed?: Sealed;
  readonly dice?: Dice;
}

/** Looks at a game and decides what to append; nothing, if undefined. It runs again if another server gets in first. */
type Decide = (ledger: Ledger) => Decision | undefined | Promise<Decision | undefined>;

/** What a server must do next by itself: start the battle, or move for a bot. */
export function choreOf(match: Match): 'start' | BotName | undefined {
  if (!match.position) return match.seats.some(isOpen) ? undefined : 'start';
  return seatOf(match, match.position.toAct)?.bot ?? undefined;
}

export function secondsOf(milliseconds: number): number {
  return Math.floor(milliseconds / 1000);
}

export function indexOf(match: Match): Pick<GameRow, 'summary' | 'due'> {
  return {
    summary: JSON.stringify(summaryOf(match)),
    due: choreOf(match) ? secondsOf(Date.now()) + LEASE_SECONDS : null,
  };
}

/** One game on one server. It does one thing at a time, and tells nobody of a fact before the database has it. */
export class Room {
  readonly id: string;
  readonly ledger = new Ledger();
  readonly audience = new Audience();
  readonly #store: Store;
  #queue: Promise<unknown> = Promise.resolve();
  /** The database may hold facts that the ledger lacks. */
  #behind = true;

  constructor(id: string, store: Store) {
    this.id = id;
    this.#store = store;
  }

  get behind(): boolean {
    return this.#behind;
  }

  /** Reads whatever the database has that the ledger lacks. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Reads on, unless the ledger already has that many facts. */
  reach(length: number): Promise<void> {
    return this.#inTurn(async () => {
      if (this.ledger.length < length) await this.#catchUp();
    });
  }

  /** Resolves to whether a fact was appended. */
  change(decide: Decide): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.#behind) await this.#catchUp();
      for (;;) {
        let decision: Decision | undefined;
        try {
          decision = await decide(this.ledger);
        } catch (error) {
          // The client may have seen, through another server, what this one has not yet been told.
          if (error instanceof Denied && (await this.#hasNews())) continue;
          throw error;
        }
        if (!decision) return false;
        if (await this.#append(decision)) return true;
        await this.#catchUp();
      }
    });
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #hasNews(): Promise<boolean> {
    const known = this.ledger.length;
    await this.#catchUp();
    return this.ledger.length > known;
  }

  async #catchUp(): Promise<void> {
    this.#behind = true;
    let rows: LogRow[];
    do {
      rows = await this.#store.read(this.id, this.ledger.length, ROWS_AT_ONCE);
      for (const row of rows) this.ledger.add(row);
      this.audience.deliver(rows);
      // SQLite answers at once, so a long log would otherwise hold up every other game.
      if (rows.length === ROWS_AT_ONCE) await nextTurn();
    } while (rows.length === ROWS_AT_ONCE);
    this.#behind = false;
    if (this.ledger.length === 0) throw new Denied('no-such-game');
  }

  async #append({ draft, request, sealed, dice }: Decision): Promise<boolean> {
    const fact: Fact = { ...draft, at: Date.now(), request };
    const after = matchAfter(this.ledger.match, fact);
    const row = {
      game: this.id,
      seq: this.ledger.length,
      fact: JSON.stringify(fact),
      sealed: sealed ? JSON.stringify(sealed) : null,
    };
    // If the write fails, it may have been committed all the same.
    this.#behind = true;
    if (!(await this.#store.append({ ...row, ...indexOf(after) }))) return false;
    this.#behind = false;
    this.ledger.add(row, fact, after);
    if (dice) this.ledger.keepDice(dice);
    this.audience.deliver([row]);
    return true;
  }
}
