import type { Expression } from './expression.ts';

/** The exact chance of each value 0, 1, 2… A capped one gathers everything from the cap upward in its last entry. */
export type Distribution = Float64Array;

export function certain(value: number): Distribution {
  const distribution = new Float64Array(value + 1);
  distribution[value] = 1;
  return distribution;
}

export function addChance(distribution: Distribution, value: number, chance: number): void {
  const index = Math.min(value, distribution.length - 1);
  distribution[index] = (distribution[index] as number) + chance;
}

/** The dice of an expression alone; the caller adds its flat part. */
export function distributionOfDice({ dice }: Expression): Distribution {
  let sums = certain(0);
  for (const sides of dice) {
    const next = new Float64Array(sums.length + sides);
    let window = 0;
    for (let total = 1; total < next.length; total++) {
      window += (sums[total - 1] ?? 0) - (total > sides ? (sums[total - 1 - sides] as number) : 0);
      next[total] = Math.max(0, window) / sides;
    }
    sums = next;
  }
  return sums;
}

/** Chances below this cannot show in a result, and skipping them keeps the largest attacks quick. */
const NEGLIGIBLE = 1e-18;

/** The sum of two independent values, capped. */
export function convolve(a: Distribution, b: Distribution, cap: number): Distribution {
  const last = Math.min(cap, a.length + b.length - 2);
  const sum = new Float64Array(last + 1);
  const values: number[] = [];
  for (let j = 0; j < b.length; j++) if ((b[j] as number) > NEGLIGIBLE) values.push(j);
  // tails[k] is the chance of values[k] or more: all that passes the cap is added in one step.
  const tails = new Float64Array(values.length + 1);
  for (let k = values.length - 1; k >= 0; k--) tails[k] = (tails[k + 1] as number) + (b[values[k] as number] as number);
  for (let i = 0; i < a.length; i++) {
    const chance = a[i] as number;
    if (chance <= NEGLIGIBLE) continue;
    let k = 0;
    for (; k < values.length && i + (values[k] as number) < last; k++) {
      const j = values[k] as number;
      sum[i + j] = (sum[i + j] as number) + chance * (b[j] as number);
    }
    sum[last] = (sum[last] as number) + chance * (tails[k] as number);
  }
  return sum;
}

/** The sum of several independent values with one distribution, capped. */
export function repeated(one: Distribution, times: number, cap: number): Distribution {
  let sum = certain(0);
  for (let i = 0; i < times; i++) sum = convolve(sum, one, cap);
  return sum;
}

export function expectation(distribution: Distribution): number {
  return distribution.reduce((sum, chance, value) => sum + chance * value, 0);
}
