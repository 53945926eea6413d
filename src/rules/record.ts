import type { Dice, Die } from '../dice/dice.ts';
import { provableDice } from '../dice/provable.ts';
import { seededDice } from '../dice/seeded.ts';
import { applyEvent } from './apply.ts';
import { type BattleEvent, diceOf } from './events.ts';
import type { Order, Ruling } from './orders.ts';
import { copyPosition, type Position } from './position.ts';
import type { Scenario } from './scenario.ts';
import { startingPosition } from './start.ts';

/** A new house rule is a new number, and leaves this alone. A record with a higher version is refused as newer. */
export const RULES_VERSION = 1;

export type DiceSource =
  | { readonly kind: 'seeded'; readonly seed: string }
  /** An online game's dice. The secret is added when the game ends. */
  | {
      readonly kind: 'provable';
      readonly commitment: string;
      readonly nonces: readonly string[];
      readonly secret?: string;
    };

/** An entry that stands until it is taken back. `by` is its author: a player's id, or `game-master`. */
export type Play = { readonly events: readonly BattleEvent[] } & (
  | { readonly type: 'start' }
  | { readonly type: 'order'; readonly by: string; readonly order: Order }
  | { readonly type: 'ruling'; readonly by: string; readonly ruling: Ruling }
);

/** Cancels the last `count` plays that still stand. */
export interface TakeBack {
  readonly type: 'takeBack';
  readonly by: string;
  readonly count: number;
}

export type Entry = Play | TakeBack;

export interface BattleRecord {
  readonly format: 'hueste/record@1';
  readonly rulesVersion: number;
  readonly scenario: Scenario;
  readonly dice: DiceSource;
  /** Only ever appended to. The first is the start. */
  readonly entries: readonly Entry[];
}

export const GAME_MASTER = 'game-master';

/** The plays that have not been taken back. The start never is. */
export function standingPlays(entries: readonly Entry[]): Play[] {
  const plays: Play[] = [];
  for (const entry of entries) {
    if (entry.type === 'takeBack') plays.length = Math.max(Math.min(1, plays.length), plays.length - entry.count);
    else plays.push(entry);
  }
  return plays;
}

export function positionAfter(before: Position, events: readonly BattleEvent[]): Position {
  const position = copyPosition(before);
  for (const event of events) applyEvent(position, event);
  return position;
}

/** The position after these plays, from their events alone. */
export function positionFrom(scenario: Scenario, plays: readonly Play[]): Position {
  const position = startingPosition(scenario);
  for (const play of plays) for (const event of play.events) applyEvent(position, event);
  return position;
}

/** The position after each play that stands, beginning with the start. */
export function positionsOf({ scenario, entries }: BattleRecord): Position[] {
  let position = startingPosition(scenario);
  return standingPlays(entries).map(({ events }) => {
    position = positionAfter(position, events);
    return position;
  });
}

export function diceOfPlay(play: Play): Die[] {
  return play.events.flatMap(diceOf);
}

/** A record's dice from their first roll; undefined while they are a server's secret. */
export function freshDice(source: DiceSource): Dice | undefined {
  if (source.kind === 'seeded') return seededDice(source.seed);
  return source.secret === undefined ? undefined : provableDice(source.secret, source.nonces);
}

/** The sides of each die that a play drew from the record's own dice. */
export function sidesDrawn(play: Play): number[] {
  return diceOfPlay(play).flatMap((die) => (die.source === 'seeded' ? die.sides : []));
}

/** The same dice, past rolls that have been made already. */
export function woundForward(dice: Dice, drawn: readonly number[]): Dice {
  for (const sides of drawn) dice.roll(sides, 'attack', '');
  return dice;
}

/** A record's dice as they stood after these plays, so that an order taken back and repeated repeats its rolls. */
export function diceAfter(source: DiceSource, plays: readonly Play[]): Dice | undefined {
  const dice = freshDice(source);
  return dice && woundForward(dice, plays.flatMap(sidesDrawn));
}
