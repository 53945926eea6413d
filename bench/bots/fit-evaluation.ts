import type { Bot } from '../../src/bots/bot.ts';
import { playUnrecorded } from '../../src/bots/play.ts';
import { balanceOf, type Evaluation, featuresOf } from '../../src/bots/search/evaluation.ts';
import { tuningGround } from '../../src/bots/testing/grounds.ts';
import { startingPosition } from '../../src/rules/start.ts';

export interface Sample {
  readonly battle: number;
  readonly features: Evaluation;
  readonly won: boolean;
}

/** The position at the start of every turn of a bot's battles against itself, and who won in the end. */
export function selfPlay(bot: Bot, grounds: number, battlesEach: number): Sample[] {
  const samples: Sample[] = [];
  for (let ground = 0; ground < grounds; ground++) {
    const start = startingPosition(tuningGround(ground));
    for (let battle = ground * battlesEach; battle < (ground + 1) * battlesEach; battle++) {
      const seen: Evaluation[] = [];
      const { result } = playUnrecorded(start, [bot], `fit-${battle}`, (_, after) => {
        if (after.stage === 'activation' && after.used === 0 && (after.phase + battle) % 2 === 1)
          seen.push(featuresOf(balanceOf(after, 'south')));
      });
      if (result?.winner)
        samples.push(...seen.map((features) => ({ battle, features, won: result.winner === 'south' })));
    }
  }
  return samples;
}

function chanceBy(evaluation: Evaluation, { features }: Sample): number {
  let sum = 0;
  for (const name of Object.keys(features) as (keyof Evaluation)[]) sum += evaluation[name] * features[name];
  return 1 / (1 + Math.exp(-sum));
}

/** Keeps features that nearly repeat each other from taking huge weights of opposite sign. */
const RIDGE = 2;
const SWEEPS = 120;

/** Logistic regression, by Newton steps on one weight at a time. */
export function fitEvaluation(samples: readonly Sample[], only?: readonly (keyof Evaluation)[]): Evaluation {
  const all = Object.keys(samples[0]?.features ?? {}) as (keyof Evaluation)[];
  const weights = Object.fromEntries(all.map((name) => [name, 0])) as Record<keyof Evaluation, number>;
  const sums = new Float64Array(samples.length);
  const won = Float64Array.from(samples, (sample) => Number(sample.won));
  const columns = (only ?? all).map((name) => ({
    name,
    values: Float64Array.from(samples, ({ features }) => features[name]),
  }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { name, values } of columns) {
      let [slope, curve] = [-RIDGE * weights[name], RIDGE];
      for (let nth = 0; nth < values.length; nth++) {
        const value = values[nth] as number;
        const chance = 1 / (1 + Math.exp(-(sums[nth] as number)));
        slope += ((won[nth] as number) - chance) * value;
        curve += chance * (1 - chance) * value * value;
      }
      weights[name] += slope / curve;
      for (let nth = 0; nth < values.length; nth++)
        sums[nth] = (sums[nth] as number) + ((values[nth] as number) * slope) / curve;
    }
  }
  for (const name of all) weights[name] = Number(weights[name].toFixed(2));
  return weights;
}

/** The mean squared error of the chances that it gives: 0.25 for a guess of one half. */
export function brierScore(evaluation: Evaluation, samples: readonly Sample[]): number {
  return (
    samples.reduce((sum, sample) => sum + (chanceBy(evaluation, sample) - Number(sample.won)) ** 2, 0) / samples.length
  );
}
