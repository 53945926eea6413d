import type { Bestiary } from '../formats/bestiary.ts';
import type { Ability } from '../rules/abilities.ts';
import type { Creature } from '../rules/creature.ts';
import type { MeleeChoice, RangedChoice } from './imported.ts';

/** The abilities of the weapons that it puts down go with them. A price set by hand is kept. */
function rearmed(
  creature: Creature,
  weapons: Partial<Creature>,
  [offered, taken]: readonly [readonly { readonly abilities: readonly Ability[] }[], readonly Ability[]],
  bestiary: Bestiary,
): Creature {
  const own = creature.abilities.filter((ability) => !offered.some(({ abilities }) => abilities.includes(ability)));
  const changed = { ...creature, ...weapons, abilities: [...taken, ...own] };
  return creature.points === bestiary.price(creature) ? { ...changed, points: bestiary.price(changed) } : changed;
}

export function withMelee(
  creature: Creature,
  choices: readonly MeleeChoice[],
  index: number,
  bestiary: Bestiary,
): Creature {
  const { attacks = [], abilities = [] } = choices[index] ?? {};
  return rearmed(creature, { melee: attacks }, [choices, abilities], bestiary);
}

/** An index that is no choice takes the ranged attack away. */
export function withRanged(
  creature: Creature,
  choices: readonly RangedChoice[],
  index: number,
  bestiary: Bestiary,
): Creature {
  const { attack, abilities = [] } = choices[index] ?? {};
  return rearmed(creature, { ranged: attack }, [choices, abilities], bestiary);
}
