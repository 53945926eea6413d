import type { Dice } from '../dice/dice.ts';
import { provableDice } from '../dice/provable.ts';
import type { Fact } from '../protocol/facts.ts';
import type { Limits } from '../protocol/limits.ts';
import { current, type Match, matchAfter } from '../protocol/match.ts';
import { sidesDrawn, woundForward } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { LogRow } from './storage/tables.ts';

/** The part of a fact that stays on the server. */
export interface Sealed {
  readonly secret?: string;
  /** Pairs of a hash and the player whose seat it opens. */
  readonly invitations?: readonly (readonly [string, string])[];
  readonly tokens?: readonly (readonly [string, string])[];
  /** With the armies that players have brought so far. */
  readonly scenario?: Scenario;
}

/** A repeat that is older than this is still not applied: it is refused as stale. */
const REQUESTS_REMEMBERED = 128;

/** All that a server keeps of a game in memory. It is rebuilt from the log, and never ahead of it. */
export class Ledger {
  /** By hash, the player that each is for. */
  readonly invitations = new Map<string, string>();
  readonly tokens = new Map<string, string>();
  /** The latest requests, and the number of the fact that each caused. */
  readonly requests = new Map<string, number>();
  /** The scenario with the players' own armies, until the battle starts. */
  mustered: Scenario | undefined;
  rematchSeq: number | undefined;
  /** For each fact, the size of the log up to its end. */
  readonly #ends: number[] = [];
  #match: Match | undefined;
  #secret = '';
  /** The sides of every die rolled so far, from which the dice can be wound forward. */
  readonly #rolled: number[] = [];
  #dice: { readonly dice: Dice; readonly rolled: number } | undefined;

  get length(): number {
    return this.#match?.length ?? 0;
  }

  get match(): Match {
    if (!this.#match) throw new RangeError('The game has no facts');
    return this.#match;
  }

  isFull(limits: Limits): boolean {
    return this.length >= limits.facts || this.#sizeBefore(this.length) >= limits.gameBytes;
  }

  /** How many facts, from that one on, fit in a size. One always does. */
  countWithin(from: number, size: number): number {
    const end = this.#sizeBefore(from) + size;
    let count = 1;
    while ((this.#ends[from + count] ?? Infinity) <= end) count++;
    return count;
  }

  add(row: LogRow, fact: Fact = JSON.parse(row.fact), after: Match = matchAfter(this.#match, fact)): void {
    this.#match = after;
    this.#ends.push(this.#sizeBefore(row.seq) + row.fact.length);
    if (row.sealed) this.#unseal(current<Sealed>(JSON.parse(row.sealed)));
    if (fact.type === 'started') this.mustered = undefined;
    if (fact.type === 'rematch') this.rematchSeq = row.seq;
    if ('entry' in fact && fact.entry.type !== 'takeBack') {
      for (const sides of sidesDrawn(fact.entry)) this.#rolled.push(sides);
    }
    if (fact.request) this.requests.set(fact.request, row.seq);
    if (this.requests.size > REQUESTS_REMEMBERED) this.requests.delete(this.requests.keys().next().value as string);
  }

  /** Hands over the dice as they stand. Unless `keepDice` gets them back, the next call winds new ones forward. */
  takeDice(nonces: readonly string[]): Dice {
    const kept = this.#dice;
    this.#dice = undefined;
    return woundForward(kept?.dice ?? provableDice(this.#secret, nonces), this.#rolled.slice(kept?.rolled ?? 0));
  }

  /** Only for dice whose every roll is in the log. */
  keepDice(dice: Dice): void {
    this.#dice = { dice, rolled: this.#rolled.length };
  }

  /** The secret, only if `over`. */
  reveal(over: boolean): { secret?: string } {
    return over ? { secret: this.#secret } : {};
  }

  #sizeBefore(seq: number): number {
    return this.#ends[seq - 1] ?? 0;
  }

  #unseal({ secret, invitations = [], tokens = [], scenario }: Sealed): void {
    this.#secret = secret ?? this.#secret;
    this.mustered = scenario ?? this.mustered;
    for (const [hash, player] of invitations) this.invitations.set(hash, player);
    for (const [hash, player] of tokens) this.tokens.set(hash, player);
  }
}
