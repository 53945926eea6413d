import { type Dice, type Die, diceFrom } from '../dice/dice.ts';
import { commitmentOf } from '../dice/provable.ts';
import type { Position } from './position.ts';
import { type BattleRecord, diceAfter, diceOfPlay, freshDice, type Play, positionAfter } from './record.ts';
import { giveOrder, type Outcome, openBattle, signOrder } from './referee.ts';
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
  /** The first thing that is wrong. `entry` counts from 0. */
  readonly fault: { readonly kind: 'commitment' | 'dice' | 'events'; readonly entry: number } | null;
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

function firstFault(record: BattleRecord): Verification['fault'] {
  const source = record.dice;
  if (source.kind === 'provable' && source.secret !== undefined && commitmentOf(source.secret) !== source.commitment) {
    return { kind: 'commitment', entry: 0 };
  }
  const positions = [startingPosition(record.scenario)];
  const plays: Play[] = [];
  let dice = freshDice(source);
  const comesUp = (die: Die): boolean => !dice || dice.roll(die.sides, 'attack', '').face === die.face;
  for (const [index, entry] of record.entries.entries()) {
    if (entry.type === 'takeBack') {
      const cancelled = plays.splice(Math.max(1, plays.length - entry.count));
      positions.length = plays.length + 1;
      if (cancelled.some((play) => diceOfPlay(play).length > 0)) dice = diceAfter(source, plays);
      continue;
    }
    const position = positions.at(-1) as Position;
    const all = diceOfPlay(entry);
    const seeded = all.filter((die) => die.source === 'seeded');
    // No die of an online game is typed: one marked so would escape the proof.
    if (!seeded.every(comesUp) || (source.kind === 'provable' && seeded.length < all.length))
      return { kind: 'dice', entry: index };
    if (!runsAgain(position, entry)) return { kind: 'events', entry: index };
    positions.push(positionAfter(position, entry.events));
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
