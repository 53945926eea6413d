import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, diceFrom } from './dice.ts';

/** Seeded choices that are not dice: for bots, terrain and sampling. */
export interface Stream {
  /** From `least` to `most`, both included. */
  integer(least: number, most: number): number;
  /** From 0 up to 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
}

/** A hash, stirred with one more whole number. */
export function mixed(hash: number, value: number): number {
  const once = Math.imul(hash ^ value ^ (hash >>> 15), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Spreads a seed over the whole state; seeds 1, 2, 3… would otherwise open with neighbouring rolls. */
function stateOf(seed: string): number[] {
  return [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98].map((start) => {
    let hash = start;
    for (let i = 0; i <= seed.length; i++) {
      hash ^= i < seed.length ? seed.charCodeAt(i) : 0x10000;
      hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
      hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
      hash ^= hash >>> 16;
    }
    return hash;
  });
}

export function seededStream(seed: string): Stream {
  const generator = xoroshiro128plusFromState(stateOf(seed));
  return {
    integer: (least: number, most: number): number => uniformInt(generator, least, most),
    fraction: (): number => (generator.next() >>> 8) / 0x1000000,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError('Nothing to pick from');
      return items[uniformInt(generator, 0, items.length - 1)] as T;
    },
  };
}

export function seededDice(seed: string): Dice {
  const stream = seededStream(`dice:${seed}`);
  return diceFrom((sides) => stream.integer(1, sides));
}
