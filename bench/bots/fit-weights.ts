import { makeCaptain } from '../../src/bots/captain.ts';
import { tuningGround } from '../../src/bots/testing/grounds.ts';
import type { Weights } from '../../src/bots/weights.ts';
import { seededStream } from '../../src/dice/seeded.ts';
import { playMatch } from '../../src/simulation/match.ts';

/** Each weight is tried this far above and below its value, as a logarithm. */
const NUDGE = 0.5;
const RATE = 0.075;

/**
 * Simultaneous perturbation (SPSA): two captains whose weights are all nudged in opposite ways play a pair of battles, and
 * the weights move toward the one that did better. It returns the mean of the second half of its steps.
 */
export function fitWeights(
  start: Weights,
  pairs: number,
  seed: string,
  report: (pair: number, soFar: Weights) => void,
): Weights {
  const names = Object.keys(start) as (keyof Weights)[];
  const chance = seededStream(seed);
  const weightsAt = (logs: readonly number[]): Weights => {
    const weights = { ...start };
    for (const [nth, name] of names.entries())
      weights[name] = Number((start[name] * Math.exp(logs[nth] ?? 0)).toPrecision(2));
    return weights;
  };
  let logs = names.map(() => 0);
  let mean = logs;
  for (let pair = 0; pair < pairs; pair++) {
    const signs = names.map(() => chance.pick([-1, 1]));
    const nudged = (way: number) =>
      makeCaptain(weightsAt(logs.map((log, nth) => log + way * NUDGE * (signs[nth] ?? 0))));
    const { lead } = playMatch(() => tuningGround(pair), nudged(1), nudged(-1), {
      battles: 2,
      seed: `${seed}-${pair}`,
    });
    logs = logs.map((log, nth) => log + RATE * lead * (signs[nth] ?? 0));
    const counted = Math.max(1, pair + 1 - Math.floor(pairs / 2));
    mean = mean.map((each, nth) => each + ((logs[nth] ?? 0) - each) / counted);
    if (pair % 50 === 49) report(pair + 1, weightsAt(mean));
  }
  return weightsAt(mean);
}
