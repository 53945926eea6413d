import { ARMY_FORMAT, type Army, creaturesOf, freeId } from '../formats/army-list.ts';
import type { Bestiary } from '../formats/bestiary.ts';
import type { Creature } from '../rules/creature.ts';
import type { Imported, ImportedCreature } from './imported.ts';

export function creaturesById(creatures: readonly ImportedCreature[]): Record<string, Creature> {
  return Object.fromEntries(creatures.map(({ id, creature }) => [id, creature]));
}

/** The army of an imported list, not yet judged by the rules. */
export function armyOf(name: string, { units, creatures }: Imported, bestiary: Bestiary): Army {
  const all = { ...bestiary.creatures, ...creaturesById(creatures) };
  return { format: ARMY_FORMAT, name, units, creatures: creaturesOf(units, all) };
}

/** Several imports with no id in common: those that clash are numbered, and units keep their own creatures. */
export function apart(imports: readonly Imported[]): Imported[] {
  const [creatureIds, unitIds] = [new Set<string>(), new Set<string>()];
  return imports.map(({ creatures, units, ...rest }) => {
    const ids = new Map(creatures.map(({ id }) => [id, freeId(id, creatureIds)]));
    const linked = <T extends { creature: string }>(each: T): T => ({
      ...each,
      creature: ids.get(each.creature) ?? each.creature,
    });
    return {
      ...rest,
      creatures: creatures.map((each) => ({ ...each, id: ids.get(each.id) ?? each.id })),
      units: units.map((unit) => ({
        ...linked(unit),
        id: freeId(unit.id, unitIds),
        ...(unit.commander && { commander: linked(unit.commander) }),
      })),
    };
  });
}

export function merged(imports: readonly Imported[]): Imported {
  const parts = apart(imports);
  return {
    creatures: parts.flatMap(({ creatures }) => creatures),
    units: parts.flatMap(({ units }) => units),
    problems: imports.flatMap(({ problems }) => problems),
    notes: imports.flatMap(({ notes = [] }) => notes),
  };
}
