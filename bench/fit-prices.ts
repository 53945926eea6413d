// Fits the price formula's weights to battles between sergeants. See "Refitting" in docs/armies.md.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { worthOfCommander, worthOfFigure, worthOfTroops } from '../src/armies/price.ts';
import { WEIGHTS, type Weights } from '../src/armies/weights.ts';
import { seededStream } from '../src/dice/seeded.ts';
import type { ArmyUnit } from '../src/formats/army-list.ts';
import { CREATURES, creatureOf, isMixed, trialArmy, type Units } from './prices/armies.ts';
import { duel, type Outcome } from './prices/duel.ts';
import { leastSquares } from './prices/least-squares.ts';

interface Trial extends Outcome {
  readonly armies: readonly [Units, Units];
}

const SPEARMAN_POINTS = 10;
/** A weight that the battles say little of stays near where it was. */
const INERTIA = 0.9;
/** Odd armies keep the formula honest, but it is mixed ones that people bring. */
const ODD_ARMY_HEED = 0.4;
const WEIGHTS_FILE = 'src/armies/weights.ts';
const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '20000' },
    seed: { type: 'string', default: 'fit' },
    log: { type: 'string' },
    write: { type: 'boolean', default: false },
  },
});

/** Every battle is between two new armies: one battle each of many pairings tells more than many of a few. */
function fight(seed: string): Trial {
  const chance = seededStream(seed);
  const budget = chance.pick([750, 1500, 1500, 1500, 1500, 1500, 1500, 3000]);
  const armies = [trialArmy(budget, chance), trialArmy(budget * (0.85 + 0.32 * chance.fraction()), chance)] as const;
  return { armies, ...duel(...armies, seed) };
}

function gather(): Trial[] {
  const { log, seed } = options;
  const lines = log && existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
  const trials = lines.map((line): Trial => JSON.parse(line));
  for (let nth = 0; nth < Number(options.battles); nth++) {
    const trial = fight(`${seed} ${trials.length}`);
    trials.push(trial);
    if (log) appendFileSync(log, `${JSON.stringify(trial)}\n`);
  }
  return trials;
}

/** Prices each kind of unit once, and answers with the logarithm of each trial's ratio of prices. */
function ratiosOf(trials: readonly Trial[]): (weights: Weights) => number[] {
  type Price = (points: (id: string) => number, weights: Weights) => number;
  const kinds = new Map<string, { index: number; price: Price }>();
  const indexOf = (key: string, price: Price): number => {
    const kind = kinds.get(key) ?? { index: kinds.size, price };
    kinds.set(key, kind);
    return kind.index;
  };
  const partsOf = ({ creature, count, commander }: ArmyUnit): number[] => {
    const troops = creatureOf(creature);
    const parts = [
      indexOf(`${creature} ${count}`, (points, weights) => worthOfTroops(troops, points(creature), count, weights)),
    ];
    if (!commander) return parts;
    const leader = commander.creature;
    const price: Price = (points, weights) =>
      worthOfCommander(creatureOf(leader), points(leader), troops, commander.leads, weights);
    return [...parts, indexOf(`${leader} ${commander.leads} with ${creature}`, price)];
  };
  const lists = trials.map(({ armies: [first, second] }) => [first.flatMap(partsOf), second.flatMap(partsOf)] as const);
  return (weights) => {
    const points = new Map(Object.entries(CREATURES).map(([id, creature]) => [id, worthOfFigure(creature, weights)]));
    const prices = [...kinds.values()].map(({ price }) => price((id) => points.get(id) ?? 0, weights));
    const total = (list: readonly number[]): number => list.reduce((sum, index) => sum + (prices[index] ?? 0), 0);
    return lists.map(([first, second]) => Math.log(total(first) / total(second)));
  };
}

/** The margin of victory is a rising curve of the ratio of true prices, so the weights that predict it best are fairest. */
function fit(trials: readonly Trial[]): Weights {
  const ratiosAt = ratiosOf(trials);
  const heed = trials.map(({ armies }) => (armies.every(isMixed) ? 1 : ODD_ARMY_HEED));
  const start = NAMES.map((name) => Math.log(WEIGHTS[name]));
  const weightsOf = (logs: readonly number[]): Weights =>
    Object.fromEntries(NAMES.map((name, index) => [name, Math.exp(logs[index] ?? 0)])) as Weights;
  const missesAt = (values: readonly number[]): number[] => {
    const [height = 0, slope = 0] = values.slice(NAMES.length);
    return ratiosAt(weightsOf(values)).map(
      (ratio, nth) => height * Math.tanh(slope * ratio) - (trials[nth]?.margin ?? 0),
    );
  };
  const errorsAt = (values: readonly number[]): number[] =>
    missesAt(values)
      .map((miss, nth) => miss * (heed[nth] ?? 1))
      .concat(
        start.map((was, index) => INERTIA * ((values[index] ?? 0) - was)),
        20 * Math.log(worthOfFigure(creatureOf('spearman'), weightsOf(values)) / SPEARMAN_POINTS),
      );
  const fitted = leastSquares(errorsAt, [...start, 0.7, 1.5], 8);
  const spread = (misses: readonly number[]): string =>
    Math.sqrt(misses.reduce((sum, miss) => sum + miss * miss, 0) / misses.length).toFixed(4);
  console.log(
    `${trials.length} battles. Margins spread by ${spread(trials.map(({ margin }) => margin))}; the fit leaves ${spread(missesAt(fitted))}.`,
  );
  return weightsOf(fitted);
}

const fitted = fit(gather());
const rounded = (name: keyof Weights): number => Number(fitted[name].toPrecision(3));
console.log(NAMES.map((name) => `${name.padEnd(16)} ${String(WEIGHTS[name]).padEnd(8)} ${rounded(name)}`).join('\n'));
if (options.write) {
  const source = readFileSync(WEIGHTS_FILE, 'utf8');
  writeFileSync(
    WEIGHTS_FILE,
    source.replace(/^ {2}(\w+): [\d.e-]+,/gm, (_, name) => `  ${name}: ${rounded(name)},`),
  );
}
