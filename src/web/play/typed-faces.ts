import { type NeededRoll, typedDice } from '../../dice/dice.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import { giveOrder } from '../../rules/referee.ts';

export interface Rolling {
  readonly position: Position;
  readonly order: Order;
}

/** The roll that comes after these, if the order needs another. */
export function nextRoll({ position, order }: Rolling, faces: readonly number[]): NeededRoll | undefined {
  const outcome = giveOrder(position, order, typedDice(faces));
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
  giveOrder(rolling.position, rolling.order, {
    roll(sides) {
      faces[used] ??= roll(sides);
      return { sides, face: faces[used++] as number, source: 'typed' };
    },
  });
  return faces;
}
