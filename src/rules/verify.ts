import { type Dice, type Die, diceFrom } from '../dice/dice.ts';
import { commitmentOf } from '../dice/provable.ts';
import type { Position } from './position.ts';
import { type BattleRecord, diceAfter, diceOfPlay, type Entry, freshDice, type Play, positionAfter } from './record.ts';
import { giveOrder, type Outcome, openBattle, signOrder } from './referee.ts';
import { type Retreat, retreatAfter } from './retreat.ts';
import { giveRuling } from './rulings.ts';
import { startingPosition } from './start.ts';

export interface Verification {
  readonly ok: boolean;
  /** Every order was run again. A record whose orders cannot be is refused as newer. */
  readonly ordersChecked: boolean;
  /** False while an online game's secret is unpublished. */
  readonly diceChecked: boolean;
  /** Real dice that a person typed in, which nothing can prove. */
  readonly typedDice: number;
  /** The first thing that is wrong. `entry` counts from 0. `online` and `secret` are what no server would have written. */
  readonly fault: {
    readonly kind: 'commitment' | 'dice' | 'events' | 'online' | 'secret';
    readonly entry: number;
  } | null;
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return Object.keys({ ...left, ...right }).every((key) => isSame(left[key], right[key]));
}

/** Plays back the recorded dice. Past them it gives any face, so that a false record fails and cannot loop on a tie. */
function playback(recorded: readonly Die[]): Dice {
  let next = 0;
  const spare = diceFrom((sides) => (next % sides) + 1);
  return {
    roll(sides, purpose, who): Die {
      const die = recorded[next++];
      return die?.sides === sides && die.face <= sides ? die : spare.roll(sides, purpose, who);
    },
  };
}

function runsAgain(position: Position, play: Play): boolean {
  const dice = playback(diceOfPlay(play));
  let outcome: Outcome;
  if (play.type === 'start') outcome = openBattle(position, dice);
  else if (play.type === 'ruling') outcome = giveRuling(position, play.ruling, dice);
  else if (!isSame(signOrder(position, play.order, play.by), { by: play.by, order: play.order })) return false;
  else outcome = giveOrder(position, play.order, dice);
  return outcome.kind === 'done' && isSame(outcome.events, play.events);
}

/** An online game has no game master. */
function isAllowedOnline(entry: Entry, retreat: Retreat | null): boolean {
  return entry.type === 'takeBack' ? entry.count === 1 && entry.by === retreat?.by : entry.type !== 'ruling';
}

function firstFault(record: BattleRecord): Verification['fault'] {
  const source = record.dice;
  const isOnline = source.kind === 'provable';
  if (isOnline && source.secret !== undefined && commitmentOf(source.secret) !== source.commitment) {
    return { kind: 'commitment', entry: 0 };
  }
  if (isOnline && source.nonces.length !== record.scenario.players.length) return { kind: 'online', entry: 0 };
  let retreat = null as Retreat | null;
  const positions = [startingPosition(record.scenario)];
  const plays: Play[] = [];
  let dice = freshDice(source);
  const comesUp = (die: Die): boolean => !dice || dice.roll(die.sides, 'attack', '').face === die.face;
  for (const [index, entry] of record.entries.entries()) {
    if (isOnline && !isAllowedOnline(entry, retreat)) return { kind: 'online', entry: index };
    if (entry.type === 'takeBack') {
      retreat = retreat?.earlier ?? null;
      const cancelled = plays.splice(Math.max(1, plays.length - entry.count));
      positions.length = plays.length + 1;
      if (cancelled.some((play) => diceOfPlay(play).length > 0)) dice = diceAfter(source, plays);
      continue;
    }
    const position = positions.at(-1) as Position;
    const all = diceOfPlay(entry);
    const seeded = all.filter((die) => die.source === 'seeded');
    // No die of an online game is typed: one marked so would escape the proof.
    if (!seeded.every(comesUp) || (isOnline && seeded.length < all.length)) return { kind: 'dice', entry: index };
    if (!runsAgain(position, entry)) return { kind: 'events', entry: index };
    const after = positionAfter(position, entry.events);
    if (isOnline && after.result && source.secret === undefined) return { kind: 'secret', entry: index };
    retreat = retreatAfter(retreat, entry, position, after);
    positions.push(after);
    plays.push(entry);
  }
  return null;
}

/** Checks every seeded die against its source, and runs every order again, those taken back too. */
export function verifyRecord(record: BattleRecord): Verification {
  const fault = firstFault(record);
  const dice = record.entries.flatMap((entry) => (entry.type === 'takeBack' ? [] : diceOfPlay(entry)));
  return {
    ok: fault === null,
    ordersChecked: true,
    diceChecked: freshDice(record.dice) !== undefined,
    typedDice: dice.filter((die) => die.source === 'typed').length,
    fault,
  };
}
