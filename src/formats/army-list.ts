import { type Language, nameOf, pluralOf, say } from '../language/language.ts';
import type { Creature, Named } from '../rules/creature.ts';
import { forgetting } from '../rules/intent.ts';
import { commanderIdOf, type Scenario, type UnitSetup, type Victory } from '../rules/scenario.ts';
import { ARMY } from './army-texts.ts';
import type { Bestiary } from './bestiary.ts';

// An army once it has been read. Nothing here validates, so a page can load it without the schemas.

export const ARMY_FORMAT = 'hueste/army@1';

export type ArmyUnit = Omit<UnitSetup, 'at' | 'arrives'>;

/** An army with every creature that it uses written out. */
export interface Army extends Named {
  readonly format: typeof ARMY_FORMAT;
  readonly name: string;
  /** The part of the bestiary that a builder offers first. It forbids nothing. */
  readonly faction?: string;
  readonly budget?: number;
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly units: readonly ArmyUnit[];
}

/** What an army's reader needs of `armies/`, which lies below it. */
export interface PriceList extends Bestiary {
  priceOfArmy(army: Pick<Army, 'units' | 'creatures'>): number;
}

// Leaves room, in an id's 64 characters, for a number and for "-commander".
const LONGEST_STEM = 48;

/** The id, or else the first of `id-2`, `id-3`… that is free. It is then taken. */
export function freeId(wanted: string, taken: Set<string>): string {
  const stem = wanted.slice(0, LONGEST_STEM).trim();
  let id = stem;
  for (let nth = 2; taken.has(id) || taken.has(`${id}-commander`); nth++) id = `${stem}-${nth}`;
  taken.add(id).add(`${id}-commander`);
  return id;
}

export function isSameCreature(one: Creature, other: Creature | undefined): boolean {
  const keysInOrder = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return one === other || JSON.stringify(one, keysInOrder) === JSON.stringify(other, keysInOrder);
}

/** Just the creatures that these units use. */
export function creaturesOf(units: readonly ArmyUnit[], all: Army['creatures']): Army['creatures'] {
  const used = new Set(units.flatMap((unit) => [unit.creature, unit.commander?.creature]));
  return Object.fromEntries(Object.entries(all).filter(([key]) => used.has(key)));
}

function idsOf(units: readonly ArmyUnit[]): string[] {
  return units.flatMap((unit) => (unit.commander ? [unit.id, commanderIdOf(unit)] : [unit.id]));
}

/** The commander with the best rating, or failing that the dearest lone figure. */
function generalOf(units: readonly ArmyUnit[], creatures: Army['creatures']): string[] {
  const candidates = units.flatMap((unit) => {
    const creature = creatures[unit.commander?.creature ?? unit.creature];
    return creature && (unit.commander || unit.count === 1) ? [{ id: unit.id, creature }] : [];
  });
  const rating = ({ commander }: Creature): number => commander ?? -1;
  candidates.sort((a, b) => rating(b.creature) - rating(a.creature) || b.creature.points - a.creature.points);
  return candidates.slice(0, 1).map(({ id }) => id);
}

/**
 * The scenario with this army in place of a player's units, to be deployed in play. Ids and creatures that clash with
 * another player's are renamed, and under `slay` the army's best commander becomes the general.
 */
export function seatArmy(scenario: Scenario, player: string, army: Pick<Army, 'units' | 'creatures'>): Scenario {
  const seated = scenario.players.find(({ id }) => id === player);
  if (!seated) throw new RangeError(`No such player: ${player}`);
  const others = scenario.players.flatMap((each) => (each === seated ? [] : each.units));
  const creatures = new Map(Object.entries(creaturesOf(others, scenario.creatures)));
  const kinds = new Set([...creatures.keys(), ...Object.keys(army.creatures)]);
  const keys = new Map<string, string>();
  for (const [key, creature] of Object.entries(creaturesOf(army.units, army.creatures))) {
    const clashes = creatures.has(key) && !isSameCreature(creature, creatures.get(key));
    keys.set(key, clashes ? freeId(key, kinds) : key);
    creatures.set(keys.get(key) ?? key, creature);
  }
  const linked = <T extends { creature: string }>(setup: T): T => ({
    ...setup,
    creature: keys.get(setup.creature) ?? setup.creature,
  });
  const taken = new Set(idsOf(others));
  const units = army.units.map(({ commander, ...unit }): UnitSetup => {
    const setup = { ...linked(unit), id: freeId(unit.id, taken) };
    if (!commander) return setup;
    const id = commander.id === undefined ? {} : { id: freeId(commander.id, taken) };
    return { ...setup, commander: { ...linked(commander), ...id } };
  });
  const all = Object.fromEntries(creatures);
  const replaced = idsOf(seated.units);
  const victory: Victory =
    scenario.victory.kind === 'slay'
      ? {
          ...scenario.victory,
          generals: [...scenario.victory.generals.filter((id) => !replaced.includes(id)), ...generalOf(units, all)],
        }
      : scenario.victory;
  const { prices: _stale, ...unpriced } = scenario;
  const players = scenario.players.map((each) => ({
    ...each,
    units: each === seated ? units : each.units.map((unit) => forgetting(unit, replaced)),
  }));
  return { ...unpriced, creatures: all, players, victory };
}

/** A player's units as an army of their own. */
export function armyIn(scenario: Scenario, player: string): Army {
  const seated = scenario.players.find(({ id }) => id === player);
  if (!seated) throw new RangeError(`No such player: ${player}`);
  const units = seated.units.map(({ at: _at, arrives: _arrives, intent: _intent, ...unit }) => unit);
  const names = { name: seated.name ?? seated.id, ...(seated.es && { es: seated.es }) };
  return { format: ARMY_FORMAT, ...names, creatures: creaturesOf(units, scenario.creatures), units };
}

function unitText(language: Language, unit: ArmyUnit, creatures: Army['creatures']): string {
  const fighter = (setup: Named & { creature: string; wounds?: number }, count: number): string => {
    const creature = creatures[setup.creature] ?? {};
    const kind = count === 1 ? nameOf(language, creature) : `${count} ${pluralOf(language, creature)}`;
    const name = nameOf(language, setup);
    const notes = [name && kind, setup.wounds && say(language, ARMY.wounds, { wounds: setup.wounds })].filter(Boolean);
    return `${name ?? kind}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  };
  const { commander, count, formation } = unit;
  return [
    fighter(unit, count),
    unit.quality && say(language, ARMY.quality, { quality: unit.quality }),
    unit.exhausted && say(language, ARMY.exhausted),
    formation === 'unformed' && count > 1 && say(language, ARMY.unformed),
    commander && say(language, ARMY.ledBy, { commander: fighter(commander, 1), leads: commander.leads }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The list as people post it in a chat or a forum. */
export function armyText(language: Language, army: Army, prices: PriceList): string {
  const { units, creatures, budget } = army;
  const points = prices.priceOfArmy(army);
  const figures = units.reduce((sum, unit) => sum + unit.count + (unit.commander ? 1 : 0), 0);
  const total = say(language, budget === undefined ? ARMY.points : ARMY.pointsOfBudget, { points, budget });
  const over = points > (budget ?? points) && say(language, ARMY.over, { over: points - (budget ?? 0) });
  const lines = units.map((unit) => {
    const price = say(language, ARMY.points, { points: prices.priceOfArmy({ units: [unit], creatures }) });
    return `- ${unitText(language, unit, creatures)}: ${price}`;
  });
  const heading = `${nameOf(language, army)}\n${total}${over ? ` (${over})` : ''}, ${say(language, ARMY.size, { units: units.length, figures })}`;
  return `${heading}\n\n${lines.join('\n')}\n`;
}
