import { BESTIARY } from '../../armies/bestiary.ts';
import { freeId, isSameCreature } from '../../formats/army-list.ts';
import type { Creature } from '../../rules/creature.ts';
import { type RuleNumbers, STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { commanderIdOf, type UnitSetup } from '../../rules/scenario.ts';
import { mostPlaces, rankLength } from '../../rules/tray.ts';
import { keyFor } from './naming.ts';

/** Past any tray, so that the rule can be seen to refuse it. */
export const MOST_FIGURES = 99;
export const MOST_BUDGET = 1_000_000_000;

export type Creatures = Readonly<Record<string, Creature>>;

/** A unit, and creatures that include its own. */
export interface Enlisted {
  readonly unit: UnitSetup;
  readonly creatures: Creatures;
}

/** The key that a creature has, or now gets. It never hides another of these or of the bestiary. */
export function withCreature(creatures: Creatures, creature: Creature): { key: string; creatures: Creatures } {
  const known = { ...BESTIARY.creatures, ...creatures };
  const keys = Object.keys(known);
  const same = keys.find((key) => known[key]?.name === creature.name && isSameCreature(creature, known[key]));
  const key = same ?? freeId(keyFor(creature.name), new Set(keys));
  return { key, creatures: { ...creatures, [key]: creature } };
}

function idsIn(units: readonly UnitSetup[]): Set<string> {
  return new Set(units.flatMap((unit) => [unit.id, commanderIdOf(unit)]));
}

/** Commanders and monsters stand alone, riders and ogres in one rank, and the rest in two. */
function usualCount(creature: Creature, rules: RuleNumbers = STANDARD_NUMBERS): number {
  const rank = rankLength(creature.size, rules);
  if (creature.commander !== undefined || creature.level >= 6) return 1;
  return creature.size === 'large' || rank === 1 ? rank : rank * 2;
}

export function enlist(
  units: readonly UnitSetup[],
  known: Creatures,
  creature: Creature,
  rules?: RuleNumbers,
): Enlisted {
  const { key, creatures } = withCreature(known, creature);
  return { unit: { id: freeId(key, idsIn(units)), creature: key, count: usualCount(creature, rules) }, creatures };
}

/** Another unit like this one, not yet placed. */
export function twinOf(unit: UnitSetup, units: readonly UnitSetup[]): UnitSetup {
  const commander = unit.commander && { ...unit.commander, id: undefined };
  return { ...unit, id: freeId(unit.creature, idsIn(units)), commander, at: undefined };
}

/** A unit whose tray is full gives up a troop for its commander's place. */
export function ledBy({ unit, creatures: known }: Enlisted, commander: Creature, rules: RuleNumbers): Enlisted {
  const { key, creatures } = withCreature(known, commander);
  const places = mostPlaces(known[unit.creature]?.size ?? 'medium', rules);
  const count = unit.count === places && places > 1 ? places - 1 : unit.count;
  return {
    unit: { ...unit, count, layout: undefined, commander: { leads: 'rear', ...unit.commander, creature: key } },
    creatures,
  };
}
