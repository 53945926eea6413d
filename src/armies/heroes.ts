import { clamp } from '../geometry/point.ts';
import type { Attack, Creature } from '../rules/creature.ts';
import { HERO_CLASSES, type HeroClass, type HeroClassId } from './hero-classes.ts';
import { priced } from './price.ts';
import { called } from './profile.ts';

export { HERO_CLASSES, type HeroClassId };

export const HIGHEST_LEVEL = 20;
/** From this level, a hero's weapons are magical. */
const ENCHANTED_LEVEL = 5;

/** Stands in for a player character of level 1 to 20. It is `fearless`, since its player decides when it runs. */
export function hero(heroClass: HeroClassId, wanted: number): Creature {
  const level = clamp(Math.round(wanted) || 1, 1, HIGHEST_LEVEL);
  const { kit, hitDie, hardiness, icon, name, plural, es }: HeroClass = HERO_CLASSES[heroClass];
  const { melee, ranged, abilities = [], ...rest } = kit(level);
  const armed = <A extends Attack>(attack: A): A => (level >= ENCHANTED_LEVEL ? { ...attack, magical: true } : attack);
  return priced({
    ...called(
      `Level ${level} ${name.toLowerCase()} / Level ${level} ${plural?.toLowerCase()}`,
      `${es?.name} de nivel ${level} / ${es?.plural} de nivel ${level}`,
    ),
    size: 'medium',
    level,
    hp: hitDie + Math.floor(((level - 1) * (hitDie + 1)) / 2) + hardiness * level,
    ...rest,
    melee: melee.map(armed),
    ...(ranged && { ranged: armed(ranged) }),
    abilities: ['fearless', ...abilities],
    icon,
  });
}
