import { loadCompendium } from '../armies/compendium.ts';
import { HERO_CLASSES, type HeroClassId, HIGHEST_LEVEL, hero } from '../armies/heroes.ts';
import { BESTIARY, MOUNT_IDS, priceOfArmy } from '../armies/index.ts';
import type { Profile } from '../armies/profile.ts';
import { riding } from '../armies/riding.ts';
import { fieldedIn, inOneScale, inScale, scaleAmong } from '../armies/scale.ts';
import { type Army, creaturesOf, isSameCreature } from '../formats/army-list.ts';
import type { Creature } from '../rules/creature.ts';
import type { Scenario } from '../rules/scenario.ts';

/** What a player's own army may cost: the scenario's budget, or else as much as its dearest army. */
export function budgetOf({ budget, players, creatures }: Scenario): number {
  return budget ?? Math.max(...players.map(({ units }) => priceOfArmy({ units, creatures })));
}

/** A commander is priced in a unit as if it stayed there, so where players buy their own it must, until half have fallen. */
export function forOwnArmies(scenario: Scenario): Scenario {
  return { ...scenario, rules: { ...scenario.rules, releaseShare: Math.min(scenario.rules.releaseShare, 0.5) } };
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

/** The bestiary and the heroes, each on foot and on every usual mount. */
function builtInTroops(): Profile[] {
  const levels = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);
  const heroes = (Object.keys(HERO_CLASSES) as HeroClassId[]).flatMap((kind) =>
    levels.map((level) => hero(kind, level)),
  );
  const mounts = MOUNT_IDS.flatMap((id) => BESTIARY.creatures[id] ?? []);
  return [...Object.values(BESTIARY.creatures), ...heroes].flatMap((rider) => [
    rider,
    ...mounts.map((mount) => riding(mount, rider)),
  ]);
}

/** Figures that no conversion changes. Comparing these first spares converting thousands of creatures. */
function kinOf({ size, level, speed, melee, ranged, abilities }: Profile): string {
  return [size, level, speed, ranged?.damage, ...melee.map(({ damage }) => damage), ...abilities].join();
}

/**
 * The army's creatures that a scenario of built-in creatures does not admit. One may come as it is, or already in the
 * scenario's scale: either way it takes the field with the same figures, converted once at most.
 */
export async function inventedIn(army: Army, scenario: Scenario): Promise<Creature[]> {
  if (!scenario.builtInOnly) return [];
  const game = scaleAmong(fieldedIn(scenario));
  const known = [...builtInTroops(), ...Object.values(scenario.creatures), ...Object.values(await loadCompendium())];
  const isFormOf = (creature: Creature, original: Creature): boolean =>
    [original, inScale(original, game)].some((form) => isSameCreature(figuresOf(form), figuresOf(creature)));
  const kins = known.map(kinOf);
  return Object.values(creaturesOf(army.units, army.creatures)).filter((creature) => {
    const kin = kinOf(creature);
    return !known.some((each, index) => kins[index] === kin && isFormOf(creature, { ...each, points: 1 }));
  });
}
