// Fits the price formula's weights to battles. See "Refitting" in docs/price-formula.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { captain } from '../src/bots/captain.ts';
import { type Stream, seededStream } from '../src/dice/seeded.ts';
import { mixedArmy, oddArmy } from './prices/armies.ts';
import { fitted } from './prices/fit.ts';
import { FIELD_CREATURES, invented } from './prices/invent.ts';
import { BUDGET, keep, readLog, type Trial, tried } from './prices/trial.ts';
import { armyOfTrick, rivalsOf, trickOf } from './prices/trick.ts';

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '6000' },
    seed: { type: 'string', default: 'fit' },
    armies: { type: 'string', default: 'mixed' },
    log: { type: 'string' },
    hold: { type: 'boolean', default: false },
    write: { type: 'boolean', default: false },
  },
});

function between(army: typeof mixedArmy, chance: Stream, seed: string): Trial[] {
  const nearly = BUDGET * (0.9 + 0.21 * chance.fraction());
  return [tried([army(BUDGET, chance), mixedArmy(nearly, chance)], captain, seed)];
}

/** A creature, built in or invented, against two of the ready lists. */
function againstLists(chance: Stream, seed: string): Trial[] {
  const trick = trickOf(chance.fraction() < 0.3 ? chance.pick(FIELD_CREATURES) : invented(chance), chance);
  const rivals = rivalsOf(trick);
  return rivals
    .slice(0, 2)
    .map((_, nth) => tried([armyOfTrick(trick), chance.pick(rivals)], captain, `${seed} ${nth}`, trick.creature));
}

/** Every battle has new armies: one battle each of many pairings tells more than many of a few. */
const BATTLES: Record<string, (chance: Stream, seed: string) => Trial[]> = {
  mixed: (chance, seed) => between(mixedArmy, chance, seed),
  odd: (chance, seed) => between(oddArmy, chance, seed),
  tricks: againstLists,
};

function rewrite(file: string, numbers: Readonly<Record<string, number>>): void {
  const source = readFileSync(file, 'utf8').replace(/^( {2}'?([\w-]+)'?): ([\d.e-]+),/gm, (_, key, name, was) => {
    const now = Number(numbers[name]?.toPrecision(3));
    console.log(`${name.padEnd(18)} ${was.padEnd(8)} ${now}`);
    return `${key}: ${now},`;
  });
  writeFileSync(file, source);
}

const fight = BATTLES[options.armies];
if (!fight) throw new RangeError(`--armies is one of ${Object.keys(BATTLES).join(', ')}.`);
const trials = readLog(options.log);
const wanted = trials.length + Number(options.battles);
for (let nth = trials.length; trials.length < wanted; nth++) {
  const seed = `${options.seed} ${nth}`;
  for (const trial of fight(seededStream(seed), seed)) trials.push(keep(options.log, trial));
}

if (options.write) {
  const { weights, proven } = fitted(trials, options.hold);
  rewrite('src/armies/weights.ts', weights);
  rewrite('src/armies/proven.ts', proven);
}
