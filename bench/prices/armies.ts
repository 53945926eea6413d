import { BESTIARY, FACTIONS } from '../../src/armies/bestiary.ts';
import { HERO_CLASSES, type HeroClassId, hero } from '../../src/armies/heroes.ts';
import { priceOfUnit } from '../../src/armies/price.ts';
import type { Stream } from '../../src/dice/seeded.ts';
import type { ArmyUnit } from '../../src/formats/army-list.ts';
import type { Creature } from '../../src/rules/creature.ts';
import { STANDARD_NUMBERS } from '../../src/rules/numbers.ts';
import { rankLength } from '../../src/rules/tray.ts';
import { mayStartAlone } from '../../src/rules/troops.ts';

export type Units = readonly ArmyUnit[];

export const HEROES: Record<string, Creature> = Object.fromEntries(
  (Object.keys(HERO_CLASSES) as HeroClassId[]).flatMap((kind) =>
    [1, 3, 5, 7, 10].map((level) => [`${kind}-${level}`, hero(kind, level)]),
  ),
);

export const CREATURES: Record<string, Creature> = { ...BESTIARY.creatures, ...HEROES };

export function creatureOf(id: string): Creature {
  const creature = CREATURES[id];
  if (!creature) throw new RangeError(`No such creature: ${id}`);
  return creature;
}

const byKind = new Map<string, number>();
const byUnit = new WeakMap<ArmyUnit, number>();

/** Drafting an army asks the same prices thousands of times. */
function priceOf(unit: ArmyUnit): number {
  const kind = `${unit.creature} ${unit.count} ${unit.commander?.creature} ${unit.commander?.leads}`;
  const price = byKind.get(kind) ?? priceOfUnit(unit, CREATURES);
  byKind.set(kind, price);
  byUnit.set(unit, price);
  return price;
}

export function costOf(units: Units): number {
  return units.reduce((sum, unit) => sum + (byUnit.get(unit) ?? priceOf(unit)), 0);
}

const rankOf = (id: string): number => rankLength(creatureOf(id).size, STANDARD_NUMBERS);
const leastOf = (id: string): number => (mayStartAlone(creatureOf(id), STANDARD_NUMBERS) ? 1 : 2);
const isCommander = (id: string): boolean => creatureOf(id).commander !== undefined;

/** What goes into an army. */
export interface Recipe {
  readonly troops: readonly string[];
  readonly commanders: readonly string[];
  /** How many commanders it tries to take. */
  readonly leaders: number;
  /** How many figures a unit has; by default, some whole ranks. */
  count?(id: string, chance: Stream): number;
}

function wholeRanks(id: string, chance: Stream): number {
  const rank = rankOf(id);
  if (rank <= 3) return rank === 1 ? 1 : chance.pick([1, 1, 2, 3, 3, 3, 6]);
  if (leastOf(id) === 1 && chance.fraction() < 0.25) return 1;
  return rank * chance.pick([1, 1, 2, 2, 2, 3, 3, 4, 5]);
}

/** Adds figures until nothing more can be paid for. */
function topUp(units: ArmyUnit[], budget: number, chance: Stream): void {
  for (let tries = 0; tries < 60; tries++) {
    const index = chance.integer(0, units.length - 1);
    const unit = units[index];
    if (!unit || isCommander(unit.creature)) continue;
    const grown = { ...unit, count: unit.count + 1 };
    const fits = grown.count + (unit.commander ? 1 : 0) <= rankOf(unit.creature) * rankOf(unit.creature);
    if (fits && costOf(units.with(index, grown)) <= budget) units[index] = grown;
  }
}

function attach(units: ArmyUnit[], commander: string, chance: Stream): void {
  const bulk = (id: string): number => Math.min(5, rankOf(id));
  const hosts = units.filter(
    (unit) =>
      !unit.commander &&
      unit.count > 2 &&
      bulk(unit.creature) <= bulk(commander) &&
      unit.count < rankOf(unit.creature) * rankOf(unit.creature),
  );
  const host = hosts.length > 0 && chance.fraction() < 0.8 ? chance.pick(hosts) : undefined;
  if (!host) units.push({ id: `u${units.length}`, creature: commander, count: 1 });
  else
    units[units.indexOf(host)] = { ...host, commander: { creature: commander, leads: chance.pick(['front', 'rear']) } };
}

function draft(recipe: Recipe, budget: number, chance: Stream): ArmyUnit[] {
  const leaders: string[] = [];
  let left = budget;
  for (let nth = 0; nth < recipe.leaders; nth++) {
    const affordable = recipe.commanders.filter((id) => creatureOf(id).points <= left - budget * 0.6);
    if (affordable.length > 0) leaders.push(chance.pick(affordable));
    left = budget - leaders.reduce((sum, id) => sum + creatureOf(id).points, 0);
  }
  const units: ArmyUnit[] = [];
  for (let tries = 0; tries < 100; tries++) {
    const creature = chance.pick(recipe.troops);
    const count = Math.max(leastOf(creature), (recipe.count ?? wholeRanks)(creature, chance));
    const unit = { id: `u${units.length}`, creature, count };
    const price = costOf([unit]);
    if (price > left || (!recipe.count && price > 0.4 * budget)) continue;
    units.push(unit);
    left -= price;
  }
  for (const leader of leaders) attach(units, leader, chance);
  if (!recipe.count) topUp(units, budget, chance);
  // A commander who found no unit to lead costs more than was set aside.
  while (recipe.count && costOf(units) > budget) units.shift();
  return units;
}

/** The nearest to the budget, without passing it, of a few tries. */
export function armyOf(recipe: Recipe, budget: number, chance: Stream): Units {
  let best: Units = [];
  for (let tries = 0; tries < 30 && costOf(best) < 0.985 * budget; tries++) {
    const units = draft(recipe, budget, chance);
    // Roughly the square inches that it needs, so that it fits its zone.
    const ground = units.reduce(
      (sum, { creature, count }) => sum + Math.min(6, 2 * count) * (1 + count / rankOf(creature)),
      0,
    );
    if (costOf(units) <= budget && costOf(units) > costOf(best) && ground < 700) best = units;
  }
  return best;
}

export function recipeOf(pool: readonly string[], budget: number): Recipe {
  return {
    troops: pool.filter((id) => !isCommander(id) && !creatureOf(id).abilities.includes('machine')),
    commanders: pool.filter(isCommander),
    leaders: Math.round(budget / 750),
  };
}

/** Units of any kind and depth from one of the six armies, with a commander for each 750 points. */
export function mixedArmy(budget: number, chance: Stream): Units {
  return armyOf(recipeOf(chance.pick(Object.values(FACTIONS)).creatures, budget), budget, chance);
}

export function isMixed(units: Units): boolean {
  const ids = units.flatMap(({ creature, commander }) => (commander ? [creature, commander.creature] : [creature]));
  return (
    ids.some(isCommander) && Object.values(FACTIONS).some(({ creatures }) => ids.every((id) => creatures.includes(id)))
  );
}

/** For fitting. An army of few kinds tells more of each, and odd ones show what a mixed army hides. */
export function oddArmy(budget: number, chance: Stream): Units {
  const all = recipeOf(Object.keys(CREATURES), budget);
  const pool = chance.fraction() < 0.08 ? all.commanders : all.troops;
  const troops = Array.from({ length: chance.integer(1, 4) }, () => chance.pick(pool));
  const few = pool === all.commanders ? (): number => 1 : (id: string): number => chance.integer(1, rankOf(id));
  const count = pool === all.commanders || chance.fraction() < 0.25 ? few : undefined;
  const units = armyOf({ ...all, troops, count, leaders: chance.integer(0, all.leaders + 1) }, budget, chance);
  return costOf(units) > 0.85 * budget ? units : oddArmy(budget, chance);
}
