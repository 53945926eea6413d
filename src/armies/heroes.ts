import { clamp } from '../geometry/point.ts';
import type { Attack, Blast, Creature, Heal, Power } from '../rules/creature.ts';
import { POWERS } from './powers.ts';
import { priced } from './price.ts';
import { called, type Profile } from './profile.ts';
import { blows, missile, type Weapon } from './weapons.ts';

export const HIGHEST_LEVEL = 20;

type Kit = Pick<Profile, 'ac' | 'speed' | 'melee' | 'ranged' | 'commander' | 'powers'>;

export interface HeroClass extends Pick<Profile, 'name' | 'plural' | 'es' | 'icon'> {
  readonly hitDie: number;
  /** The Constitution bonus, added at each level. */
  readonly hardiness: number;
  kit(level: number): Kit;
}

/** One more for every so many levels. */
function every(levels: number, level: number): number {
  return Math.floor(level / levels);
}

/** A second attack at a base bonus of +6, a third at +11 and a fourth at +16, each 5 worse. */
function attacks(weapon: Weapon, base: number, extra: number, damage: string): Attack[] {
  const bonuses = [0, 5, 10, 15].filter((worse) => worse === 0 || base > worse).map((worse) => base + extra - worse);
  return blows(weapon, bonuses, damage);
}

/** The powers of a caster's level, the latest learnt first, with a DC that rises. */
function spells(level: number, ...learnt: (readonly [from: number, (Blast | Heal) & { uses: number }])[]): Power[] {
  return learnt
    .filter(([from]) => level >= from)
    .map(([from, power]) => {
      const uses = Math.min(power.uses + every(4, level - from), power.uses + 2);
      return power.kind === 'heal' ? { ...power, uses } : { ...power, uses, dc: power.dc + every(4, level - from) };
    })
    .reverse();
}

function cure(level: number): Heal & { uses: number } {
  return { ...POWERS['cure-wounds'], heals: `${Math.min(4, Math.ceil(level / 2))}d8+${level}`, uses: 2 };
}

export const HERO_CLASSES = {
  fighter: {
    ...called('Fighter / Fighters', 'Guerrero / Guerreros'),
    icon: 'visored-helm',
    hitDie: 10,
    hardiness: 2,
    kit: (level): Kit => ({
      ac: 18 + every(2, level),
      speed: 6,
      melee: attacks('longsword', level, 4 + every(3, level), `1d8+${3 + every(2, level)}`),
      commander: 1 + every(4, level),
    }),
  },
  cleric: {
    ...called('Cleric / Clerics', 'Clérigo / Clérigos'),
    icon: 'pope-crown',
    hitDie: 8,
    hardiness: 2,
    kit: (level): Kit => ({
      ac: 17 + every(2, level),
      speed: 4,
      melee: attacks('heavy mace', every(4, 3 * level), 2 + every(5, level), `1d8+${2 + every(5, level)}`),
      commander: 1 + every(4, level),
      powers: spells(
        level,
        [1, cure(level)],
        [3, POWERS['sound-burst']],
        [9, { ...POWERS['flame-strike'], damage: `${Math.min(level, 15)}d6` }],
      ),
    }),
  },
  wizard: {
    ...called('Wizard / Wizards', 'Mago / Magos'),
    icon: 'wizard-face',
    hitDie: 4,
    hardiness: 1,
    kit: (level): Kit => ({
      ac: 12 + every(2, level),
      speed: 6,
      melee: attacks('quarterstaff', every(2, level), 0, '1d6'),
      commander: every(5, level),
      powers: spells(
        level,
        [1, { ...POWERS['burning-hands'], damage: `${Math.min(level, 5)}d4` }],
        [5, { ...POWERS.fireball, damage: `${Math.min(level, 10)}d6` }],
        [6, { ...POWERS['lightning-bolt'], damage: `${Math.min(level, 10)}d6`, uses: 1 }],
        [9, { ...POWERS['cone-of-cold'], damage: `${Math.min(level, 15)}d6` }],
      ),
    }),
  },
  ranger: {
    ...called('Ranger / Rangers', 'Explorador / Exploradores'),
    icon: 'robin-hood-hat',
    hitDie: 8,
    hardiness: 1,
    kit: (level): Kit => ({
      ac: 16 + every(2, level),
      speed: 6,
      melee: attacks('longsword', level, 2 + every(5, level), `1d8+${2 + every(5, level)}`),
      ranged: missile(
        'composite longbow',
        level + 2 + every(5, level),
        `1d8+${2 + every(4, level)}`,
        level > 1 ? { shots: 2 + every(5, level - 1) } : {},
      ),
      commander: 1 + every(6, level),
    }),
  },
  shaman: {
    ...called('Shaman / Shamans', 'Chamán / Chamanes'),
    icon: 'totem-mask',
    hitDie: 8,
    hardiness: 1,
    kit: (level): Kit => ({
      ac: 14 + every(2, level),
      speed: 6,
      melee: attacks('spear', every(4, 3 * level), 1 + every(5, level), `1d8+${1 + every(5, level)}`),
      commander: 1 + every(6, level),
      powers: spells(
        level,
        [1, cure(level)],
        [2, { ...POWERS['hail-of-thorns'], uses: 1 }],
        [5, { ...POWERS['call-lightning'], damage: level >= 9 ? '5d6' : '3d6' }],
      ),
    }),
  },
} satisfies Record<string, HeroClass>;

export type HeroClassId = keyof typeof HERO_CLASSES;

/** Stands in for a player character of level 1 to 20. It is `fearless`, since its player decides when it runs. */
export function hero(heroClass: HeroClassId, wanted: number): Creature {
  const level = clamp(Math.round(wanted) || 1, 1, HIGHEST_LEVEL);
  const { kit, hitDie, hardiness, icon, name, plural, es }: HeroClass = HERO_CLASSES[heroClass];
  return priced({
    ...called(
      `Level ${level} ${name.toLowerCase()} / Level ${level} ${plural?.toLowerCase()}`,
      `${es?.name} de nivel ${level} / ${es?.plural} de nivel ${level}`,
    ),
    size: 'medium',
    level,
    hp: hitDie + Math.floor(((level - 1) * (hitDie + 1)) / 2) + hardiness * level,
    ...kit(level),
    abilities: ['fearless'],
    icon,
  });
}
