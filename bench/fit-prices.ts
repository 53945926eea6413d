// Fits the price formula's weights to battles. See "Refitting" in docs/price-formula.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { priceOfArmy, worthOfCommander, worthOfFigure, worthOfTroops } from '../src/armies/price.ts';
import { WEIGHTS, type Weights } from '../src/armies/weights.ts';
import { BOTS } from '../src/bots/index.ts';
import { seededStream } from '../src/dice/seeded.ts';
import type { ArmyUnit } from '../src/formats/army-list.ts';
import type { Creature } from '../src/rules/creature.ts';
import { creatureOf, isMixed, mixedArmy, trialArmy } from './prices/armies.ts';
import { invented } from './prices/invent.ts';
import { leastSquares } from './prices/least-squares.ts';
import { armyOfTrick, BUDGET, countFor, keep, READY_LISTS, readLog, TRICK, type Trial, tried } from './prices/trial.ts';

const SPEARMAN_POINTS = 10;
/** A weight that the battles say little of stays near where it was. */
const INERTIA = 0.45;
/** Odd armies keep the formula honest, but it is mixed ones that people bring. */
const ODD_ARMY_HEED = 0.4;
/** A sergeant's battles are many and cheap, but prices are judged between captains. */
const SERGEANT_HEED = 0.55;
/** A strange creature that costs too much spoils nobody's game, so that error counts for less. */
const DEAR_TRICK_HEED = 0.25;
const WEIGHTS_FILE = 'src/armies/weights.ts';
const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '20000' },
    seed: { type: 'string', default: 'fit' },
    bot: { type: 'string', default: 'sergeant' },
    log: { type: 'string' },
    write: { type: 'boolean', default: false },
  },
});

/** Every battle is between two new armies: one battle each of many pairings tells more than many of a few. */
function fight(seed: string): Trial {
  const chance = seededStream(seed);
  const bot = options.bot === 'captain' ? BOTS.captain : BOTS.sergeant;
  const nearly = (points: number): number => points * (0.85 + 0.32 * chance.fraction());
  if (chance.fraction() < 0.25) {
    const creature = invented(chance);
    const army = armyOfTrick({ creature, count: countFor(creature, chance) }, nearly(BUDGET));
    if (priceOfArmy({ units: army, creatures: { [TRICK]: creature } }) > BUDGET / 2)
      return tried(
        [army, chance.fraction() < 0.5 ? chance.pick(READY_LISTS) : mixedArmy(BUDGET, chance)],
        bot,
        seed,
        creature,
      );
  }
  const budget = chance.pick([750, 1500, 1500, 1500, 1500, 1500]);
  return tried([trialArmy(budget, chance), trialArmy(nearly(budget), chance)], bot, seed);
}

function gather(): Trial[] {
  const trials = readLog(options.log);
  for (let nth = 0; nth < Number(options.battles); nth++)
    trials.push(keep(options.log, fight(`${options.seed} ${trials.length}`)));
  return trials;
}

/** Prices each kind of unit once, and answers with the logarithm of each trial's ratio of prices. */
function ratiosOf(trials: readonly Trial[]): (weights: Weights) => number[] {
  type Price = (points: (creature: Creature) => number, weights: Weights) => number;
  const kinds = new Map<string, { index: number; price: Price }>();
  const indexOf = (key: string, price: Price): number => {
    const kind = kinds.get(key) ?? { index: kinds.size, price };
    kinds.set(key, kind);
    return kind.index;
  };
  const partsOf = ({ creature, count, commander }: ArmyUnit, trick: Creature | undefined): number[] => {
    const troops = trick && creature === TRICK ? trick : creatureOf(creature);
    const key = `${troops === trick ? JSON.stringify(trick) : creature} ${count}`;
    const parts = [indexOf(key, (points, weights) => worthOfTroops(troops, points(troops), count, weights))];
    if (!commander) return parts;
    const leader = creatureOf(commander.creature);
    const price: Price = (points, weights) =>
      worthOfCommander(leader, points(leader), troops, commander.leads, weights);
    return [...parts, indexOf(`${commander.creature} ${commander.leads} with ${creature}`, price)];
  };
  const lists = trials.map(({ armies, trick }) => armies.map((units) => units.flatMap((unit) => partsOf(unit, trick))));
  return (weights) => {
    const known = new Map<Creature, number>();
    const points = (creature: Creature): number => {
      if (!known.has(creature)) known.set(creature, worthOfFigure(creature, weights));
      return known.get(creature) ?? 0;
    };
    const prices = [...kinds.values()].map(({ price }) => price(points, weights));
    const total = (list: readonly number[] = []): number => list.reduce((sum, index) => sum + (prices[index] ?? 0), 0);
    return lists.map(([first, second]) => Math.log(total(first) / total(second)));
  };
}

/** The margin of victory is a rising curve of the ratio of true prices, so the weights that predict it best are fairest. */
function fit(trials: readonly Trial[]): Weights {
  const ratiosAt = ratiosOf(trials);
  const heed = trials.map(
    ({ armies, trick, bot }) =>
      (!trick && armies.every(isMixed) ? 1 : ODD_ARMY_HEED) * (bot === 'captain' ? 1 : SERGEANT_HEED),
  );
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
      .map((miss, nth) => miss * (heed[nth] ?? 1) * (trials[nth]?.trick && miss > 0 ? DEAR_TRICK_HEED : 1))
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

const trials = gather();
if (!options.write && Number(options.battles) > 0) process.exit(0);
const fitted = fit(trials);
const rounded = (name: keyof Weights): number => Number(fitted[name].toPrecision(3));
console.log(NAMES.map((name) => `${name.padEnd(16)} ${String(WEIGHTS[name]).padEnd(8)} ${rounded(name)}`).join('\n'));
if (options.write) {
  const source = readFileSync(WEIGHTS_FILE, 'utf8');
  writeFileSync(
    WEIGHTS_FILE,
    source.replace(/^ {2}(\w+): [\d.e-]+,/gm, (_, name) => `  ${name}: ${rounded(name)},`),
  );
}
