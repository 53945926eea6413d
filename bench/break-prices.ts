// Searches for a creature that is worth far more than it costs. See "Refitting" in docs/price-formula.md.
import { parseArgs } from 'node:util';
import { priced } from '../src/armies/price.ts';
import { BOTS } from '../src/bots/index.ts';
import { seededStream } from '../src/dice/seeded.ts';
import { shareOf } from '../src/simulation/interval.ts';
import type { Units } from './prices/armies.ts';
import { FIELD_CREATURES, invented, mutated, OLD_TRICKS } from './prices/invent.ts';
import { keep, skillOf, tried } from './prices/trial.ts';
import { armyOfTrick, described, rivalsOf, type Trick, trickOf } from './prices/trick.ts';

const { values: options } = parseArgs({
  options: {
    generations: { type: 'string', default: '10' },
    brood: { type: 'string', default: '60' },
    finalists: { type: 'string', default: '12' },
    battles: { type: 'string', default: '96' },
    seed: { type: 'string', default: 'break' },
    // Who plays while it breeds. Captains are slower, but find what wins between captains.
    bot: { type: 'string', default: 'sergeant' },
    // Only the bestiary and the heroes, as in a game that admits no inventions.
    'built-in': { type: 'boolean', default: false },
    log: { type: 'string' },
  },
});
const chance = seededStream(options.seed);
const SURVIVORS = 12;
const TARGET = 0.65;
const BREEDER = options.bot === 'captain' ? 'captain' : 'sergeant';

interface Entrant extends Trick {
  readonly rivals: readonly Units[];
  battles: number;
  wins: number;
  margins: number;
}

function entered({ creature, unit }: Trick): Entrant {
  const rivals = rivalsOf({ creature, unit });
  const first = chance.integer(0, 5);
  return {
    creature,
    unit,
    rivals: [...rivals.slice(first), ...rivals.slice(0, first)],
    battles: 0,
    wins: 0,
    margins: 0,
  };
}

let fought = 0;

/** Against each of its rivals in turn. */
function fight(entrant: Entrant, bot: keyof typeof BOTS, battles: number): void {
  const army = armyOfTrick(entrant);
  for (let nth = 0; nth < battles; nth++) {
    const list = entrant.rivals[entrant.battles % entrant.rivals.length] ?? [];
    const seed = `${options.seed} ${chance.integer(0, 1e9)}`;
    const trial = keep(options.log, tried([army, list], BOTS[bot], seed, entrant.creature));
    entrant.battles++;
    entrant.wins += trial.won;
    entrant.margins += skillOf(trial);
    fought++;
  }
}

/** Luck in a few battles counts for little. */
const promise = ({ margins, battles }: Entrant): number => (margins - 0.4) / (battles + 2);

/** The most promising, and no more than two of one descent, so that many kinds of trick are tried. */
function bestOf(entrants: readonly Entrant[], most: number): Entrant[] {
  const sorted = entrants.toSorted((a, b) => promise(b) - promise(a));
  const kin = (entrant: Entrant): Entrant[] => sorted.filter(({ creature }) => creature.name === entrant.creature.name);
  return sorted.filter((entrant) => kin(entrant).indexOf(entrant) < 2).slice(0, most);
}

const oldTricks = Object.entries(OLD_TRICKS).map(([name, { creature, unit }]) => ({
  creature: priced({ ...creature, name }),
  unit,
}));

function bred(parents: readonly Trick[], nth: number): Trick {
  if (options['built-in'])
    return trickOf(
      nth % 4 === 0 && parents.length > 0 ? chance.pick(parents).creature : chance.pick(FIELD_CREATURES),
      chance,
    );
  if (nth % 8 === 0) return trickOf(chance.pick(FIELD_CREATURES), chance);
  if (nth % 4 === 0 || parents.length === 0) return trickOf(invented(chance), chance);
  const { creature, unit } = chance.pick(nth % 8 === 1 ? oldTricks : parents);
  const child = nth % 5 === 0 ? creature : mutated(creature, chance);
  const same = nth % 5 > 1 && child.size === creature.size && child.level >= Math.min(4, creature.level);
  return same ? { creature: child, unit } : trickOf(child, chance);
}

let best: Entrant[] = [];
for (let generation = 0; generation < Number(options.generations); generation++) {
  const brood = Array.from({ length: Number(options.brood) }, (_, nth) => bred(best, nth));
  const newcomers = [...brood, ...(generation === 0 && !options['built-in'] ? oldTricks : [])]
    .map(entered)
    .filter(({ rivals }) => rivals.length > 0);
  // Most are hopeless, and one or two battles show it.
  for (const entrant of newcomers) while (entrant.battles < 6 && entrant.margins > -0.3) fight(entrant, BREEDER, 1);
  for (const entrant of best.filter(({ battles }) => battles < 18)) fight(entrant, BREEDER, 6);
  best = bestOf([...best, ...newcomers], Math.max(SURVIVORS, Number(options.finalists)));
}

console.log(`The best of ${fought} battles between ${BREEDER}s, tried afresh between captains (target: at most 65%)`);
for (const finalist of best.slice(0, Number(options.finalists)).map(entered)) {
  const interval = (): { low: number; high: number } => shareOf(finalist.wins, finalist.battles);
  do fight(finalist, 'captain', 12);
  while (finalist.battles < Number(options.battles) && interval().low < TARGET && interval().high > TARGET);
  const { wins, battles, rivals } = finalist;
  console.log(`  ${Math.round((100 * wins) / battles)}% of ${battles}, ${rivals.length} lists  ${described(finalist)}`);
}
