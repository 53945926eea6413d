import type { BotName } from '../bots/bot.ts';
import type { Problem } from '../formats/problem.ts';
import type { Point } from '../geometry/point.ts';
import type { Named } from '../rules/creature.ts';
import type { Order } from '../rules/orders.ts';
import { RULES_VERSION } from '../rules/record.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Fact } from './facts.ts';

/** Raised whenever an older page could misread a message. */
export const PROTOCOL_VERSION = 1;

export interface Versions {
  readonly protocol: number;
  readonly rules?: number;
}

export const VERSIONS = { protocol: PROTOCOL_VERSION, rules: RULES_VERSION } as const;

/** A client that runs no rules of its own leaves `rules` out. */
export function isCurrent({ protocol, rules = RULES_VERSION }: Versions): boolean {
  return protocol === PROTOCOL_VERSION && rules === RULES_VERSION;
}

/** Every reason for which a server says no, with its HTTP status. */
export const ERRORS = {
  malformed: 400,
  'bad-token': 401,
  'bad-invitation': 403,
  'bad-origin': 403,
  watching: 403,
  'no-such-game': 404,
  'not-found': 404,
  'invitation-used': 409,
  stale: 409,
  'not-started': 409,
  'not-over': 409,
  'over-already': 409,
  'bot-has-seat': 409,
  'cannot-take-back': 409,
  'not-absent': 409,
  'game-full': 409,
  'chat-full': 409,
  'no-own-armies': 409,
  'newer-game': 409,
  'too-large': 413,
  'against-rules': 422,
  'bad-scenario': 422,
  'bad-army': 422,
  'too-much-work': 422,
  outdated: 426,
  'too-fast': 429,
  'too-many-games': 429,
  'too-many-connections': 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERRORS;

export interface Denial {
  readonly error: ErrorCode;
  /** With `against-rules`. */
  readonly refusal?: Refusal;
  /** With `malformed`, `bad-scenario` and `bad-army`. */
  readonly problems?: readonly Problem[];
}

/** A denial, on its way up to whoever answers the client. */
export class Denied extends Error {
  readonly denial: Denial;

  constructor(error: ErrorCode, details: Omit<Denial, 'error'> = {}) {
    super(error);
    this.denial = { error, ...details };
  }
}

export interface Hello extends Versions {
  readonly type: 'hello';
  readonly game: string;
  /** Without one, the client watches. */
  readonly token?: string;
  /** How many facts the client already has. */
  readonly from?: number;
}

/** Something that a seated player asks for. `after` is the number of record entries that they had seen. */
export type Wish =
  | { readonly type: 'order'; readonly after: number; readonly order: Order }
  | { readonly type: 'takeBack'; readonly after: number }
  | { readonly type: 'chat'; readonly text: string }
  | { readonly type: 'driver'; readonly player: string; readonly bot: BotName | null }
  | { readonly type: 'rematch' };

/** `id` is the client's own, and the same when it sends the request again. */
export type Request = Wish & { readonly id: string };

export type ClientMessage =
  Hello | Request | { readonly type: 'point'; readonly at: Point } | { readonly type: 'ping' };

export interface Presence {
  readonly players: readonly string[];
  readonly watchers: number;
}

export type ServerMessage =
  /** `length` facts exist so far; those that the client lacks follow. */
  | { readonly type: 'welcome'; readonly player: string | null; readonly length: number; readonly now: number }
  | { readonly type: 'facts'; readonly from: number; readonly facts: readonly Fact[] }
  /** The request is in the database, as fact number `seq`. */
  | { readonly type: 'ack'; readonly id: string; readonly seq: number }
  | ({ readonly type: 'denied'; readonly id?: string } & Denial)
  | ({ readonly type: 'presence' } & Presence)
  | { readonly type: 'point'; readonly player: string; readonly at: Point }
  | { readonly type: 'pong' };

export interface ServerInfo extends Versions {
  readonly hueste: true;
  /** Where other people reach this server, if it knows better than the page does. */
  readonly url?: string;
}

export interface Created {
  readonly game: string;
  readonly commitment: string;
  /** By player. The server keeps only their hashes. */
  readonly invitations: Readonly<Record<string, string>>;
}

export interface Joined {
  readonly player: string;
  readonly token: string;
}

export interface SeatState {
  readonly player: string;
  /** The name of the person who took it. */
  readonly name: string | null;
  readonly bot: BotName | null;
  readonly ownArmy: boolean;
}

/** One line of a list of games. */
export interface Summary {
  readonly scenario: Named;
  readonly stage: 'waiting' | 'playing' | 'over';
  readonly seats: readonly SeatState[];
  readonly round: number;
  readonly toAct: string | null;
  /** The players of the side that won. */
  readonly winners: readonly string[];
  /** When the game last moved on. */
  readonly since: number;
  /** The game that a player has offered as a rematch. */
  readonly rematch?: string;
}

/** What an invitation is to. */
export interface Invited {
  readonly player: string;
  readonly commitment: string;
  /** As in the fact `created`; null too once the battle has started. */
  readonly budget: number | null;
  readonly patience: number;
  readonly scenario: Scenario;
  readonly summary: Summary;
}
