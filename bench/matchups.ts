// Why are some pairings uneven at equal points? A price can mend only what an army gains against every enemy alike.
import { parseArgs } from 'node:util';
import { captain } from '../src/bots/captain.ts';
import { seededStream } from '../src/dice/seeded.ts';
import { mixedArmy } from './prices/armies.ts';
import { BUDGET, skillOf, tried } from './prices/trial.ts';

const { values: options } = parseArgs({ options: { leagues: { type: 'string', default: '80' } } });
const ARMIES = 12;

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

/**
 * Every army meets every other twice. Chance cancels in the mean product of two battles' margins, and leaves the variance
 * of what they share: a whole pairing, or one army. A pairing has two armies.
 */
function league(seed: string): { pairing: number; armies: number } {
  const chance = seededStream(seed);
  const armies = Array.from({ length: ARMIES }, () => ({ units: mixedArmy(BUDGET, chance), margins: [] as number[] }));
  const rematches = armies.flatMap((one, nth) =>
    armies.slice(0, nth).map((other, rival) => {
      const margins = [0, 1].map((leg) =>
        skillOf(tried([one.units, other.units], captain, `${seed} ${nth} ${rival} ${leg}`)),
      );
      one.margins.push(mean(margins));
      other.margins.push(-mean(margins));
      return margins.reduce((a, b) => a * b);
    }),
  );
  const shared = armies.map(({ margins }) => sum(margins) ** 2 - sum(margins.map((margin) => margin ** 2)));
  return { pairing: mean(rematches), armies: (2 * mean(shared)) / ((ARMIES - 1) * (ARMIES - 2)) };
}

const leagues = Array.from({ length: Number(options.leagues) }, (_, nth) => league(`league ${nth}`));
const whole = mean(leagues.map(({ pairing }) => pairing));
const share = mean(leagues.map(({ armies }) => armies)) / whole;
const error =
  Math.sqrt(sum(leagues.map(({ pairing, armies }) => (armies - share * pairing) ** 2))) / leagues.length / whole;
console.log(
  `Of the variance between pairings, ${Math.round(100 * share)}% lies in the armies themselves, give or take ${Math.round(200 * error)} points,`,
  `and the rest in who meets whom (${leagues.length * ARMIES * (ARMIES - 1)} battles).`,
);
