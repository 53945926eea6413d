import { commanderIdOf, type Scenario, type UnitSetup } from '../rules/scenario.ts';

/** Something whose worth is found by fighting without it. A terrain piece goes by its place in the list. */
export type Part = { readonly unit: string } | { readonly commander: string } | { readonly terrain: number };

/** Every unit, attached commander and terrain piece. */
export function partsOf({ players, terrain }: Scenario): Part[] {
  const units = players.flatMap((player) => player.units);
  return [
    ...units.filter((unit) => unit.commander).map((unit) => ({ commander: commanderIdOf(unit) })),
    ...units.map((unit) => ({ unit: unit.id })),
    ...terrain.map((_, index) => ({ terrain: index })),
  ];
}

/** `fyrd`, `fyrd-commander`, `terrain-3`. */
export function partName(part: Part): string {
  return 'terrain' in part ? `terrain-${part.terrain + 1}` : 'unit' in part ? part.unit : part.commander;
}

/** The variant may break a rule, as when it has lost the general to be slain, so check it. */
export function without(scenario: Scenario, part: Part): Scenario {
  if ('terrain' in part) return { ...scenario, terrain: scenario.terrain.filter((_, index) => index !== part.terrain) };
  const changed = (unit: UnitSetup): UnitSetup[] => {
    if ('unit' in part) return unit.id === part.unit ? [] : [unit];
    if (!unit.commander || commanderIdOf(unit) !== part.commander) return [unit];
    // The troops close up, and stay formed only if they still fill a rank.
    const { commander: _, layout: __, formation, ...troops } = unit;
    return [formation === 'unformed' ? { ...troops, formation } : troops];
  };
  return {
    ...scenario,
    players: scenario.players.map((player) => ({ ...player, units: player.units.flatMap(changed) })),
  };
}
