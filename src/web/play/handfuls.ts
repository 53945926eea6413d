import { type Dice, type Die, typedDice } from '../../dice/dice.ts';
import type { Outcome } from '../../rules/referee.ts';
import { nextRoll, type Rolling } from './typed-faces.ts';

const MOST_IN_A_HAND = 200;

/** How many dice like the next one are still to come, in a row. A face of 1 never hits, so it brings on no other. */
export function handfulAfter(rolling: Rolling, before: readonly number[]): number {
  const first = JSON.stringify(nextRoll(rolling, before));
  const faces = [...before];
  const isAlike = (): boolean => first !== undefined && JSON.stringify(nextRoll(rolling, faces)) === first;
  while (faces.length - before.length < MOST_IN_A_HAND && isAlike()) faces.push(1);
  return faces.length - before.length;
}

function attemptByHand(rolling: Rolling, dice: Dice): { outcome: Outcome; faces: number[] } {
  const faces: number[] = [];
  const hands = new Map<string, Die[]>();
  const outcome = rolling.attempt({
    roll(sides, purpose, who): Die {
      const rollOne = (): Die => dice.roll(sides, purpose, who);
      if (purpose === 'attack' && !hands.get(who)?.length)
        hands.set(who, Array.from({ length: handfulAfter(rolling, faces) }, rollOne));
      const die = (purpose === 'attack' && hands.get(who)?.shift()) || rollOne();
      faces.push(die.face);
      return die;
    },
  });
  return { outcome, faces };
}

/** The rules roll each hit's damage before the next attack. People throw all of a unit's attacks, and then the damage. */
export function inHandfuls(rolling: Rolling): Rolling {
  return { position: rolling.position, attempt: (dice) => attemptByHand(rolling, dice).outcome };
}

/** Faces thrown in handfuls, in the order that the rules roll them. */
export function inRulesOrder(rolling: Rolling, thrown: readonly number[]): number[] {
  return attemptByHand(rolling, typedDice(thrown)).faces;
}
