import { loadCompendium } from '../armies/compendium.ts';
import { HERO_CLASSES, type HeroClassId, HIGHEST_LEVEL, hero } from '../armies/heroes.ts';
import { BESTIARY, priceOfArmy } from '../armies/index.ts';
import { fieldedIn, inOneScale, scaleAmong } from '../armies/scale.ts';
import { type Army, creaturesOf, isSameCreature } from '../formats/army-list.ts';
import type { Creature } from '../rules/creature.ts';
import type { Scenario } from '../rules/scenario.ts';

/** What a player's own army may cost: the scenario's budget, or else as much as its dearest army. */
export function budgetOf({ budget, players, creatures }: Scenario): number {
  return budget ?? Math.max(...players.map(({ units }) => priceOfArmy({ units, creatures })));
}

/** A file may give a creature any points. Online, only the bestiary's and the scenario's stand; the rest are priced. */
export function fairlyPriced(own: Army, scenario: Scenario): Army {
  // It comes in the scale of the host's scenario, so that no player changes another's figures.
  const army = inOneScale(own, scaleAmong(fieldedIn(scenario)));
  const fair = (key: string, creature: Creature): Creature => {
    if ([BESTIARY, scenario].some(({ creatures }) => isSameCreature(creature, creatures[key]))) return creature;
    const { points: _, ...profile } = creature;
    return { ...profile, points: BESTIARY.price(profile) };
  };
  const creatures = Object.entries(army.creatures).map(([key, creature]) => [key, fair(key, creature)]);
  return { ...army, creatures: Object.fromEntries(creatures) };
}

/** All that a creature does in a battle. A player may call it, and draw it, as they please. */
function figuresOf({
  name: _n,
  plural: _p,
  description: _d,
  es: _e,
  icon: _i,
  pronouns: _o,
  points: _c,
  ...figures
}: Creature): Creature {
  return { ...figures, name: '', points: 1 };
}

/** The army's creatures that a scenario of built-in creatures does not admit. */
export async function inventedIn(army: Army, scenario: Scenario): Promise<Creature[]> {
  if (!scenario.builtInOnly) return [];
  const levels = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);
  const heroes = (Object.keys(HERO_CLASSES) as HeroClassId[]).flatMap((kind) =>
    levels.map((level) => hero(kind, level)),
  );
  const known = [
    heroes,
    ...[BESTIARY.creatures, scenario.creatures, await loadCompendium()].map(Object.values),
  ].flat() as Creature[];
  return Object.values(creaturesOf(army.units, army.creatures)).filter(
    (creature) =>
      !known.some((each) => each.hp === creature.hp && isSameCreature(figuresOf(each), figuresOf(creature))),
  );
}
