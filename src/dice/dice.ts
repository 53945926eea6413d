import { expressionOf, MOST_SIDES } from './expression.ts';

export interface Die {
  readonly sides: number;
  readonly face: number;
  readonly source: 'seeded' | 'typed';
}

export type Purpose =
  'initiative' | 'attack' | 'damage' | 'morale' | 'blast' | 'affliction' | 'heal' | 'hex' | 'recharge';

/** Where rolls come from. `who` is the unit that rolls or, for initiative, the player. */
export interface Dice {
  roll(sides: number, purpose: Purpose, who: string): Die;
  /** No record is kept of them, so a group's attacks may be told as one strike. @internal */
  readonly unrecorded?: boolean;
}

export interface NeededRoll {
  readonly sides: number;
  readonly purpose: Purpose;
  readonly who: string;
}

/** Thrown by typed dice that have run dry. */
export class OutOfDice extends Error {
  readonly needed: NeededRoll;

  constructor(needed: NeededRoll) {
    super(`A d${needed.sides} is needed (${needed.purpose}, ${needed.who})`);
    this.needed = needed;
  }
}

const seededFaces: Die[][] = Array.from({ length: MOST_SIDES + 1 }, () => []);

/** Dice from a function that picks 1…sides. Equal dice share one object, so rolling allocates nothing. */
export function diceFrom(pick: (sides: number) => number): Dice {
  return {
    roll(sides: number): Die {
      const face = pick(sides);
      const faces = seededFaces[sides] as Die[];
      faces[face] ??= { sides, face, source: 'seeded' };
      return faces[face];
    },
  };
}

/** Real dice: each d20 comes from the list while it lasts, and every other roll from `rest`. */
export function typedD20s(faces: readonly number[], rest: Dice): Dice {
  let next = 0;
  return {
    roll(sides: number, purpose: Purpose, who: string): Die {
      const face = sides === 20 ? faces[next++] : undefined;
      return face === undefined ? rest.roll(sides, purpose, who) : { sides, face, source: 'typed' };
    },
  };
}

/** Real dice of every kind. When the list runs dry, or a face does not fit its die, it names the roll that it needs. */
export function typedDice(faces: readonly number[]): Dice {
  let next = 0;
  return {
    roll(sides: number, purpose: Purpose, who: string): Die {
      const face = faces[next++] ?? 0;
      if (!Number.isInteger(face) || face < 1 || face > sides) throw new OutOfDice({ sides, purpose, who });
      return { sides, face, source: 'typed' };
    },
  };
}

export interface Roll {
  readonly dice: readonly Die[];
  readonly total: number;
}

export function rollExpression(text: string, dice: Dice, purpose: Purpose, who: string): Roll {
  const expression = expressionOf(text);
  const rolled = new Array<Die>(expression.dice.length);
  let total = expression.flat;
  for (let nth = 0; nth < rolled.length; nth++) {
    const die = dice.roll(expression.dice[nth] as number, purpose, who);
    rolled[nth] = die;
    total += die.face;
  }
  return { dice: rolled, total };
}

/** The total of `rollExpression`, without its dice. */
export function rollTotal(text: string, dice: Dice, purpose: Purpose, who: string): number {
  const expression = expressionOf(text);
  let total = expression.flat;
  for (const sides of expression.dice) total += dice.roll(sides, purpose, who).face;
  return total;
}
