import type { ReadonlySignal } from '@preact/signals';
import type { BotName } from '../../bots/bot.ts';
import type { Hint } from '../../bots/hint.ts';
import type { Order, Ruling } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import type { BattleRecord, Entry } from '../../rules/record.ts';
import type { Outcome } from '../../rules/referee.ts';
import type { Handover } from './handovers.ts';
import type { Plans } from './plans.ts';

/** Who gives a player's orders: a person at this screen, a person elsewhere, or the computer. */
export type Driver = 'here' | 'remote' | BotName;

export interface Seat {
  readonly player: string;
  readonly driver: Driver;
}

/** What undoing would mean: nothing to undo, a free undo, or one that goes back past a roll. */
export type Undo = 'none' | 'free' | 'past-dice';

/** A battle as the table sees it, whether it is local, against the computer, online or a replay. */
export interface Game {
  readonly position: ReadonlySignal<Position>;
  /** The record so far. It changes together with `position`; the table animates what was appended. */
  readonly entries: ReadonlySignal<readonly Entry[]>;
  readonly seats: ReadonlySignal<readonly Seat[]>;
  /** Whether a person at this screen may give the next order. */
  readonly myTurn: ReadonlySignal<boolean>;
  readonly undoable: ReadonlySignal<Undo>;
  readonly redoable: ReadonlySignal<boolean>;
  /** With `faces`, real dice: the outcome names the next roll until there are enough. */
  give(order: Order, faces?: readonly number[]): Promise<Outcome>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  record(): BattleRecord;
  /** The computer waits for this before each order, so that the table can finish showing the last one. */
  pace(ready: () => Promise<void>): void;
  close(): void;
  /** What the computer would do for the player to act, and why. */
  hint?(): Promise<Hint>;

  /** What the people here mean to do later. A game that is only watched has none. */
  readonly plans?: ReadonlySignal<Plans>;
  keepPlans?(plans: Plans): void;

  // Local games only.
  rule?(ruling: Ruling): Promise<Outcome>;
  setDriver?(player: string, driver: Driver): void;
  /** The changes of command so far. */
  readonly handovers?: ReadonlySignal<readonly Handover[]>;
  /** The computer keeps still while the game master is busy. */
  holding?(work: () => Promise<void>): Promise<void>;
  /** The computer is choosing an order. */
  readonly thinking?: ReadonlySignal<boolean>;
  /** Units or heroes that a person commands, although the computer has their seat. */
  readonly personal?: ReadonlySignal<readonly string[]>;
  setPersonal?(ids: readonly string[]): void;
  /** Whether a person at this screen gives this unit its orders. */
  commands?(unit: string): boolean;
  /** The turn is shared: a person may act with their own units, or `delegate` the rest of it to the computer. */
  readonly delegable?: ReadonlySignal<boolean>;
  delegate?(): void;
  /** The computer plays every seat to the end, unseen. */
  finish?(): Promise<void>;
}
