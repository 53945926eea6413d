import { BESTIARY, priceOfArmy } from '../armies/index.ts';
import { type Army, isSameCreature } from '../formats/army-list.ts';
import type { Creature } from '../rules/creature.ts';
import type { Scenario } from '../rules/scenario.ts';

/** What a player's own army may cost: the scenario's budget, or else as much as its dearest army. */
export function budgetOf({ budget, players, creatures }: Scenario): number {
  return budget ?? Math.max(...players.map(({ units }) => priceOfArmy({ units, creatures })));
}

/** A file may give a creature any points. Online, only the bestiary's and the scenario's stand; the rest are priced. */
export function fairlyPriced(army: Army, scenario: Scenario): Army {
  const fair = (key: string, creature: Creature): Creature => {
    if ([BESTIARY, scenario].some(({ creatures }) => isSameCreature(creature, creatures[key]))) return creature;
    const { points: _, ...profile } = creature;
    return { ...profile, points: BESTIARY.price(profile) };
  };
  const creatures = Object.entries(army.creatures).map(([key, creature]) => [key, fair(key, creature)]);
  return { ...army, creatures: Object.fromEntries(creatures) };
}
