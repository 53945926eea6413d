import { type Dice, type NeededRoll, typedDice } from '../../dice/dice.ts';
import type { Position } from '../../rules/position.ts';
import type { Outcome } from '../../rules/referee.ts';

/** Something that rolls dice, and can be tried as often as need be without changing anything. */
export interface Rolling {
  readonly position: Position;
  attempt(dice: Dice): Outcome;
}

/** The roll that comes after these, if the order needs another. */
export function nextRoll(rolling: Rolling, faces: readonly number[]): NeededRoll | undefined {
  const outcome = rolling.attempt(typedDice(faces));
  return outcome.kind === 'needs-roll' ? outcome.roll : undefined;
}

export type Typed =
  | { readonly kind: 'faces'; readonly faces: number[] }
  | { readonly kind: 'not-a-face'; readonly face: string; readonly sides: number }
  | { readonly kind: 'too-many'; readonly extra: string };

/** Adds a line such as `15 3, 20` to the faces so far. One wrong face refuses the whole line. */
export function withTyped(rolling: Rolling, before: readonly number[], line: string): Typed {
  const faces = [...before];
  const words = line.split(/[\s,;]+/).filter(Boolean);
  for (const [index, word] of words.entries()) {
    const roll = nextRoll(rolling, faces);
    if (!roll) return { kind: 'too-many', extra: words.slice(index).join(' ') };
    const face = /^\d+$/.test(word) ? Number(word) : 0;
    if (face < 1 || face > roll.sides) return { kind: 'not-a-face', face: word, sides: roll.sides };
    faces.push(face);
  }
  return { kind: 'faces', faces };
}

/** The faces so far, and then whatever `roll` gives for each die still needed. */
export function withTheRest(rolling: Rolling, before: readonly number[], roll: (sides: number) => number): number[] {
  const faces = [...before];
  let used = 0;
  rolling.attempt({
    roll(sides) {
      faces[used] ??= roll(sides);
      return { sides, face: faces[used++] as number, source: 'typed' };
    },
  });
  return faces;
}
