// Are equal points a fair fight? None of these armies was in the fit, whose seeds all differ from these.
import { parseArgs } from 'node:util';
import { ARMIES, ARMY_SIZES } from '../src/armies/index.ts';
import { captain } from '../src/bots/captain.ts';
import { seededStream } from '../src/dice/seeded.ts';
import type { Creature } from '../src/rules/creature.ts';
import { shareOf } from '../src/simulation/interval.ts';
import { armyOf, costOf, mixedArmy, type Recipe, type Units } from './prices/armies.ts';
import { OLD_TRICKS } from './prices/invent.ts';
import { BUDGET, keep, type Trial, tried } from './prices/trial.ts';
import { armyOfTrick, rivalsOf } from './prices/trick.ts';

const { values: options } = parseArgs({
  options: {
    pairings: { type: 'string', default: '50' },
    // The most that one pairing or one trick gets. It gets fewer if the answer is plain sooner.
    battles: { type: 'string', default: '120' },
    log: { type: 'string' },
    only: { type: 'string' },
    seed: { type: 'string', default: 'unseen' },
  },
});
const BAND = [0.35, 0.65] as const;
/** A multiple of the ready lists, and of the two seats. */
const BATCH = 12;

const led = (troops: string, count: number): Recipe => ({
  troops: [troops],
  commanders: ['captain'],
  leaders: 1,
  count: () => count,
});
const alone = (creature: string): Recipe => ({ troops: [creature], commanders: [], leaders: 0, count: () => 1 });

const TRICKS: Record<string, Recipe> = {
  'archers, in fives': led('archer', 5),
  'elf wardens, in fives': led('elf-warden', 5),
  'hill giants, three together': { ...alone('hill-giant'), count: () => 3 },
  'lone outriders': alone('outrider'),
  'lone ogres': alone('ogre'),
  'spearmen, in twos': led('spearman', 2),
  'spearmen, in fives': led('spearman', 5),
  'skeletons, in twos': led('skeleton', 2),
  'skeletons, in tens': { ...alone('skeleton'), count: () => 10 },
  'men-at-arms, in tens': { ...alone('man-at-arms'), count: () => 10 },
  'lone fighters': alone('fighter-5'),
  'lone wizards': alone('wizard-5'),
  'lone rangers': alone('ranger-5'),
  knights: led('knight', 3),
  'giant eagles': alone('giant-eagle'),
  'vampire spawn, in fives': { ...alone('vampire-spawn'), count: () => 5 },
  'lone earth elementals': alone('earth-elemental'),
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const listsAt = (points: number) => Object.entries(ARMIES).filter(([, { budget }]) => budget === points);

/** 1 for each battle that an army wins, a half for a draw and 0 for a loss. */
type Results = readonly number[];

function fight(armies: Trial['armies'], seed: string, trick?: Creature): number {
  return keep(options.log, tried(armies, captain, seed, trick)).won;
}

const intervalOf = (results: Results) => shareOf(mean(results) * results.length, results.length);

/** Meets each rival in turn, in both seats, until no limit is within the 95% interval of its share of the wins. */
function series(
  army: Units,
  rivals: readonly Units[],
  limits: readonly number[],
  seed: string,
  trick?: Creature,
): Results {
  const results: number[] = [];
  const isOpen = (): boolean => {
    const { low, high } = intervalOf(results);
    return results.length < 2 * BATCH || limits.some((limit) => low < limit && limit < high);
  };
  while (results.length < Number(options.battles) && isOpen()) {
    for (let nth = 0; nth < BATCH; nth++) {
      const rival = rivals[Math.floor(results.length / 2) % rivals.length] ?? [];
      results.push(fight([army, rival], `${options.seed} ${seed} ${results.length}`, trick));
    }
  }
  return results;
}

function showWorst(title: string, target: number, all: Iterable<readonly [string, Results]>): void {
  const sorted = [...all].sort((a, b) => mean(b[1]) - mean(a[1]));
  console.log(`${title}: the best wins ${percent(mean(sorted[0]?.[1] ?? []))} (target: at most ${percent(target)})`);
  for (const [name, results] of sorted) {
    const { share, low, high } = intervalOf(results);
    console.log(
      `  ${name.padEnd(36)} ${percent(share).padStart(4)} of ${results.length} (${percent(low)} to ${percent(high)})`,
    );
  }
}

function mixed(): void {
  const pairings = Array.from({ length: Number(options.pairings) }, (_, nth) => {
    const chance = seededStream(`${options.seed} ${nth}`);
    return series(mixedArmy(BUDGET, chance), [mixedArmy(BUDGET, chance)], BAND, String(nth));
  });
  const rates = pairings.map(mean).sort((a, b) => a - b);
  const even = rates.filter((rate) => rate >= BAND[0] && rate <= BAND[1]).length;
  console.log(
    `Random mixed armies of ${BUDGET} points: ${percent(even / rates.length)} of ${rates.length} pairings win 35% to 65%, in ${pairings.flat().length} battles (target: 75%)`,
  );
  console.log(`  ${rates.map(percent).join(' ')}`);
}

function lists(): void {
  const results = new Map<string, Results>();
  const add = (id: string, more: Results) => results.set(id, [...(results.get(id) ?? []), ...more]);
  for (const { budget } of ARMY_SIZES) {
    for (const [index, [one, army]] of listsAt(budget).entries()) {
      for (const [other, rival] of listsAt(budget).slice(0, index)) {
        const won = Array.from({ length: BATCH }, (_, nth) =>
          fight([army.units, rival.units], `${options.seed} ${one} ${other} ${nth}`),
        );
        add(one, won);
        add(
          other,
          won.map((each) => 1 - each),
        );
      }
    }
  }
  showWorst('Ready lists, against the others of their size', 0.6, results);
}

function tricks(): void {
  const field = listsAt(BUDGET).map(([, { units }]) => units);
  const builtIn = Object.entries(TRICKS).map(([name, recipe]): [string, Results] => {
    const units = armyOf(recipe, BUDGET, seededStream(name));
    if (units.length === 0) throw new RangeError(`No army of ${name} fits its zone.`);
    return [`${name} (${costOf(units)})`, series(units, field, [BAND[1]], name)];
  });
  const invented = Object.entries(OLD_TRICKS).flatMap(([name, trick]): [string, Results][] => {
    const rivals = rivalsOf(trick);
    if (rivals.length > 0) return [[name, series(armyOfTrick(trick), rivals, [BAND[1]], name, trick.creature)]];
    console.log(`${name}: it costs over ${BUDGET} points, or every list is warned of it`);
    return [];
  });
  showWorst('Armies of one trick, against the ready lists', BAND[1], [...builtIn, ...invented]);
}

for (const part of [mixed, lists, tricks]) if (!options.only || options.only === part.name) part();
