// Are equal points a fair fight? None of these armies was in the fit, whose seeds all differ from these.
import { parseArgs } from 'node:util';
import { ARMIES, ARMY_SIZES } from '../src/armies/index.ts';
import { captain } from '../src/bots/captain.ts';
import { seededStream } from '../src/dice/seeded.ts';
import { shareOf } from '../src/simulation/interval.ts';
import { armyOf, costOf, mixedArmy, type Recipe } from './prices/armies.ts';
import { winRate } from './prices/duel.ts';
import { OLD_TRICKS } from './prices/invent.ts';
import { armyOfTrick, BUDGET, tried } from './prices/trial.ts';

const { values: options } = parseArgs({
  options: {
    // At 1 the run is short, and luck alone puts some pairings out of the band.
    effort: { type: 'string', default: '1' },
    only: { type: 'string' },
    seed: { type: 'string', default: 'held out' },
  },
});
const effort = Number(options.effort);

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
  'lone fighters': alone('fighter-5'),
  'lone wizards': alone('wizard-5'),
  'lone rangers': alone('ranger-5'),
  knights: led('knight', 3),
  'giant eagles': alone('giant-eagle'),
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const listsAt = (points: number) => Object.entries(ARMIES).filter(([, { budget }]) => budget === points);

function showWorst(title: string, target: number, rates: ReadonlyMap<string, number>, battles: number): void {
  const sorted = [...rates].sort((a, b) => b[1] - a[1]);
  console.log(
    `${title}: the best wins ${percent(sorted[0]?.[1] ?? 0)} of ${battles} battles (target: at most ${percent(target)})`,
  );
  for (const [name, rate] of sorted) {
    const { low, high } = shareOf(rate * battles, battles);
    console.log(`  ${name.padEnd(30)} ${percent(rate).padStart(4)}  (${percent(low)} to ${percent(high)})`);
  }
}

function mixed(): void {
  const [pairings, battles] = [50 * effort, 30 * effort];
  const rates = Array.from({ length: pairings }, (_, nth) => {
    const seed = `${options.seed} ${nth}`;
    const chance = seededStream(seed);
    return winRate(mixedArmy(BUDGET, chance), mixedArmy(BUDGET, chance), battles, seed);
  });
  const even = rates.filter((rate) => rate >= 0.35 && rate <= 0.65).length;
  console.log(
    `Random mixed armies of ${BUDGET} points: ${percent(even / pairings)} of ${pairings} pairings win 35% to 65% of ${battles} battles (target: 75%)`,
  );
  console.log(
    `  ${rates
      .sort((a, b) => a - b)
      .map(percent)
      .join(' ')}`,
  );
}

function lists(): void {
  const battles = 12 * effort;
  const rates = new Map<string, number>();
  const rivals = listsAt(BUDGET).length - 1;
  for (const { budget } of ARMY_SIZES) {
    for (const [index, [one, army]] of listsAt(budget).entries()) {
      for (const [other, rival] of listsAt(budget).slice(0, index)) {
        const rate = winRate(army.units, rival.units, battles, `${options.seed} ${one} ${other}`);
        rates.set(one, (rates.get(one) ?? 0) + rate / rivals).set(other, (rates.get(other) ?? 0) + (1 - rate) / rivals);
      }
    }
  }
  showWorst('Ready lists, against the others of their size', 0.6, rates, battles * rivals);
}

function tricks(): void {
  const battles = 4 * effort;
  const field = listsAt(BUDGET);
  const rates = Object.entries(TRICKS).map(([name, recipe]): [string, number] => {
    const units = armyOf(recipe, BUDGET, seededStream(name));
    if (units.length === 0) throw new RangeError(`No army of ${name} fits its zone.`);
    const rate = mean(field.map(([id, army]) => winRate(units, army.units, battles, `${options.seed} ${name} ${id}`)));
    return [`${name} (${costOf(units)})`, rate];
  });
  for (const [name, creature] of Object.entries(OLD_TRICKS)) {
    const army = armyOfTrick({ creature, count: 1 }, BUDGET);
    const won = field.flatMap(([id, { units }]) =>
      Array.from(
        { length: battles },
        (_, nth) => tried([army, units], captain, `${options.seed} ${name} ${id} ${nth}`, creature).won,
      ),
    );
    rates.push([name, mean(won)]);
  }
  showWorst('Armies of one trick, against the ready lists', 0.65, new Map(rates), battles * field.length);
}

for (const part of [mixed, lists, tricks]) if (!options.only || options.only === part.name) part();
