import type { Creature, Named } from '../rules/creature.ts';
import { commanderIdOf, type Scenario, type UnitSetup } from '../rules/scenario.ts';

/** A hero of a class, such as stands in for a player character. */
export function isCharacter({ name, commander }: Creature): boolean {
  return commander !== undefined && /^Level \d+ /.test(name);
}

/** The scenario with names given to its commanders and lone figures, by their ids. A blank name changes nothing. */
export function christened(scenario: Scenario, names: ReadonlyMap<string, string>): Scenario {
  const named = <T extends Named>(setup: T, id: string): T => {
    const name = names.get(id)?.trim();
    return name ? { ...setup, name, es: undefined } : setup;
  };
  const unitOf = (unit: UnitSetup): UnitSetup =>
    unit.commander ? { ...unit, commander: named(unit.commander, commanderIdOf(unit)) } : named(unit, unit.id);
  return { ...scenario, players: scenario.players.map((player) => ({ ...player, units: player.units.map(unitOf) })) };
}

/** The stem of an id for something that has only a name. */
export function idOfName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');
}
