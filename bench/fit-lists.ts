// Changes the counts in the ready lists as little as it can, until each spends nearly all of its budget.
import { readFileSync, writeFileSync } from 'node:fs';
import { ARMIES, ARMY_SIZES, BESTIARY, FACTIONS, priceOfArmy } from '../src/armies/index.ts';
import type { ArmyUnit } from '../src/formats/army-list.ts';
import { STANDARD_NUMBERS } from '../src/rules/numbers.ts';
import { mostPlaces, rankLength } from '../src/rules/tray.ts';
import { creatureOf } from './prices/armies.ts';

const FILE = 'src/armies/lists.ts';
const NEARLY = 0.985;

const cost = (units: readonly ArmyUnit[]): number => priceOfArmy({ units, creatures: BESTIARY.creatures });

/** How far a unit has strayed: by its change in size, and by being left with a ragged rank. */
function oddness(unit: ArmyUnit, was: ArmyUnit): number {
  const { size } = creatureOf(unit.creature);
  const rank = rankLength(size, STANDARD_NUMBERS);
  const places = unit.count + (unit.commander ? 1 : 0);
  if (unit.count < Math.min(was.count, 2) || places > mostPlaces(size, STANDARD_NUMBERS)) return Infinity;
  if (was.count === 1 && unit.count > 1) return Infinity;
  return (
    Math.log(unit.count / was.count) ** 2 + (places % rank === 0 || was.count === 1 ? 0 : places < rank ? 0.3 : 0.08)
  );
}

/** The least odd counts that cost from `least` to `most`, found unit by unit for each total. */
function refitted(units: readonly ArmyUnit[], least: number, most: number): readonly ArmyUnit[] {
  let best = new Map([[0, { odd: 0, units: [] as ArmyUnit[] }]]);
  for (const was of units) {
    const next: typeof best = new Map();
    for (let count = 1; count <= 36; count++) {
      const unit = { ...was, count };
      const odd = oddness(unit, was);
      const price = odd < Infinity ? cost([unit]) : Infinity;
      for (const [total, sofar] of best) {
        if (total + price <= most && sofar.odd + odd < (next.get(total + price)?.odd ?? Infinity))
          next.set(total + price, { odd: sofar.odd + odd, units: [...sofar.units, unit] });
      }
    }
    best = next;
  }
  const [found] = [...best].filter(([total]) => total >= least).sort(([, a], [, b]) => a.odd - b.odd);
  if (!found) console.log(`No counts fit ${units.map(({ creature }) => creature).join(', ')} to ${most} points.`);
  return found?.[1].units ?? units;
}

const counts = Object.keys(FACTIONS).flatMap((faction) => {
  const all: ArmyUnit[] = [];
  for (const { id, budget } of ARMY_SIZES) {
    const spent = cost(all);
    all.push(
      ...refitted(ARMIES[`${faction}-${id}`]?.units.slice(all.length) ?? [], NEARLY * budget - spent, budget - spent),
    );
  }
  return all.map(({ count }) => count);
});
writeFileSync(
  FILE,
  readFileSync(FILE, 'utf8').replace(/\[\d+, '/g, () => `[${counts.shift()}, '`),
);
