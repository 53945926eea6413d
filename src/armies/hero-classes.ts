import type { Attack, Power } from '../rules/creature.ts';
import { called, type Profile } from './profile.ts';
import { powerOfSpell, SPELLS, type SpellId, slotsOf } from './spells.ts';
import { blows, missile, type Weapon } from './weapons.ts';

type Kit = Pick<Profile, 'ac' | 'speed' | 'melee' | 'ranged' | 'commander' | 'powers' | 'damageReduction'> &
  Partial<Pick<Profile, 'abilities'>>;

export interface HeroClass extends Pick<Profile, 'name' | 'plural' | 'es' | 'icon'> {
  readonly hitDie: number;
  /** The Constitution bonus, added at each level. */
  readonly hardiness: number;
  kit(level: number): Kit;
}

/** With more, a player would spend the turn reading. */
const MOST_SPELLS = 7;

/** One more for every so many levels. */
function every(levels: number, level: number): number {
  return Math.floor(level / levels);
}

/** A second attack at a base bonus of +6, a third at +11 and a fourth at +16, each 5 worse. */
function attacks(weapon: Weapon, base: number, extra: number, damage: string): Attack[] {
  const bonuses = [0, 5, 10, 15].filter((worse) => worse === 0 || base > worse).map((worse) => base + extra - worse);
  return blows(weapon, bonuses, damage);
}

/** The list with something more on its first attack. */
function opening(list: readonly Attack[], more: Partial<Attack>): Attack[] {
  return list.map((attack, nth) => (nth === 0 ? { ...attack, ...more } : attack));
}

/**
 * The spells that it can cast, of those that it always keeps and then the highest of the rest. `rank` is the level of
 * a full caster with as much magic, and `more` its further slots at each level of spell.
 */
function spells(level: number, rank: number, kept: readonly SpellId[], rest: readonly SpellId[], more = 0): Power[] {
  const castable = (id: SpellId): boolean => rank >= 2 * SPELLS[id].level - 1;
  const known = [...kept.filter(castable), ...rest.filter(castable).slice(kept.length - MOST_SPELLS)];
  return known.map((id) => {
    const slots = Math.max(1, slotsOf(rank, SPELLS[id].level) + more);
    return powerOfSpell(id, SPELLS[id].level === 0 ? { level } : { level, uses: slots, slots: true });
  });
}

function turning(level: number): Power {
  return powerOfSpell('turn-undead', { level, dc: 12 + every(2, level), uses: 2 + every(6, level) });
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
      ranged: missile('composite longbow', level + 1, `1d8+${3 + every(5, level)}`),
      commander: 1 + every(4, level),
    }),
  },
  barbarian: {
    ...called('Barbarian / Barbarians', 'Bárbaro / Bárbaros'),
    icon: 'barbarian',
    hitDie: 12,
    hardiness: 4,
    // It rages for the whole battle.
    kit: (level): Kit => ({
      ac: 14 + every(3, level),
      speed: 8,
      melee: attacks('greataxe', level, 5 + every(4, level), `1d12+${7 + every(2, level)}`),
      commander: every(6, level),
      ...(level >= 7 && { damageReduction: every(3, level - 4) }),
      abilities: level >= 5 ? ['fear'] : [],
    }),
  },
  paladin: {
    ...called('Paladin / Paladins', 'Paladín / Paladines'),
    icon: 'knight-banner',
    hitDie: 10,
    hardiness: 2,
    kit: (level): Kit => ({
      ac: 19 + every(2, level),
      speed: 4,
      melee: opening(attacks('longsword', level, 3 + every(5, level), `1d8+${3 + every(5, level)}`), {
        plus: [{ damage: `${1 + every(5, level)}d8`, type: 'radiant' }],
      }),
      commander: 2 + every(4, level),
      powers: [
        {
          name: 'Lay on hands',
          es: { name: 'Imposición de manos' },
          kind: 'heal',
          range: 3,
          heals: `${4 * level}`,
          uses: 1,
        },
        ...(level >= 4 ? [turning(level - 3), ...spells(level, every(4, level), ['bless'], [], -1)] : []),
      ],
    }),
  },
  monk: {
    ...called('Monk / Monks', 'Monje / Monjes'),
    icon: 'meditation',
    hitDie: 8,
    hardiness: 2,
    kit(level): Kit {
      const blow = attacks(
        'fist',
        every(4, 3 * level),
        3 + every(4, level),
        `${1 + every(8, level)}d8+${2 + every(4, level)}`,
      );
      const flurry = [...blow.slice(0, 1), ...blow];
      return {
        ac: 15 + every(3, 2 * level),
        speed: 6 + 2 * Math.min(4, every(3, level)),
        melee: level >= 5 ? opening(flurry, { inflicts: { effect: 'paralysis', dc: 12 + every(2, level) } }) : flurry,
        commander: every(6, level),
      };
    },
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
      ...(level >= 4 && { powers: spells(level, every(4, level), ['entangle'], [], -1) }),
    }),
  },
  rogue: {
    ...called('Rogue / Rogues', 'Pícaro / Pícaros'),
    icon: 'hooded-assassin',
    hitDie: 6,
    hardiness: 2,
    kit(level): Kit {
      const base = every(4, 3 * level);
      const sneak = (dice: number): Partial<Attack> => ({ plus: [{ damage: `${dice}d6`, type: 'piercing' }] });
      return {
        ac: 16 + every(2, level),
        speed: 6,
        melee: opening(attacks('short sword', base, 4 + every(4, level), '1d6+2'), sneak(every(2, level + 1))),
        // From afar, it catches its mark off guard about half as often.
        ranged: { ...missile('shortbow', base + 4 + every(4, level), '1d6+1'), ...sneak(1 + every(4, level)) },
        commander: every(8, level),
        abilities: ['darkvision'],
      };
    },
  },
  bard: {
    ...called('Bard / Bards', 'Bardo / Bardos'),
    icon: 'harp',
    hitDie: 6,
    hardiness: 1,
    kit: (level): Kit => ({
      ac: 15 + every(2, level),
      speed: 6,
      melee: attacks('short sword', every(4, 3 * level), 2 + every(5, level), `1d6+${1 + every(5, level)}`),
      commander: 2 + every(3, level),
      powers: [
        { name: 'Battle song', es: { name: 'Canto de batalla' }, kind: 'boon', range: 12, grants: 'blessed' },
        ...spells(
          level,
          every(4, 3 * level + 1),
          ['vicious-mockery', 'cure-wounds'],
          ['sound-burst', 'haste', 'fear', 'confusion', 'mass-cure-wounds'],
        ),
      ],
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
      powers: [
        ...spells(
          level,
          level,
          ['sacred-flame', 'bless', 'cure-wounds'],
          ['sound-burst', 'spirit-guardians', 'holy-smite', 'flame-strike', 'heal', 'fire-storm'],
        ),
        turning(level),
      ],
    }),
  },
  druid: {
    ...called('Druid / Druids', 'Druida / Druidas'),
    icon: 'stag-head',
    hitDie: 8,
    hardiness: 2,
    kit: (level): Kit => ({
      ac: 15 + every(2, level),
      speed: 6,
      melee: attacks('scimitar', every(4, 3 * level), 1 + every(5, level), `1d6+${1 + every(5, level)}`),
      commander: 1 + every(6, level),
      powers: spells(
        level,
        level,
        ['produce-flame', 'entangle', 'fog-cloud', 'cure-wounds'],
        ['flaming-sphere', 'call-lightning', 'wall-of-fire', 'ice-storm', 'fire-storm'],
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
        level,
        ['fire-bolt', 'fireball', 'haste'],
        [
          'burning-hands',
          'magic-missile',
          'web',
          'slow',
          'wall-of-fire',
          'cone-of-cold',
          'chain-lightning',
          'delayed-blast-fireball',
          'meteor-swarm',
        ],
      ),
    }),
  },
  sorcerer: {
    ...called('Sorcerer / Sorcerers', 'Hechicero / Hechiceros'),
    icon: 'fire-spell-cast',
    hitDie: 4,
    hardiness: 2,
    // It learns a level later than a wizard, and casts more often.
    kit: (level): Kit => ({
      ac: 12 + every(2, level),
      speed: 6,
      melee: attacks('spear', every(2, level), 0, '1d8'),
      commander: 1 + every(8, level),
      powers: spells(
        level,
        Math.max(1, level - 1),
        ['fire-bolt', 'fireball'],
        ['burning-hands', 'scorching-ray', 'lightning-bolt', 'ice-storm', 'cone-of-cold', 'disintegrate', 'sunburst'],
        1,
      ),
    }),
  },
  warlock: {
    ...called('Warlock / Warlocks', 'Brujo / Brujos'),
    icon: 'warlock-hood',
    hitDie: 6,
    hardiness: 2,
    kit: (level): Kit => ({
      ac: 14 + every(2, level),
      speed: 6,
      melee: attacks('dagger', every(4, 3 * level), 2, `1d4+${1 + every(5, level)}`),
      commander: every(6, level),
      abilities: ['darkvision'],
      powers: spells(
        level,
        level,
        ['eldritch-blast'],
        [
          'cause-fear',
          'darkness',
          'hold-person',
          'fear',
          'unholy-blight',
          'hold-monster',
          'circle-of-death',
          'finger-of-death',
        ],
        -1,
      ),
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
        level,
        ['produce-flame', 'cure-wounds'],
        ['bless', 'hail-of-thorns', 'call-lightning', 'fear', 'insect-plague', 'chain-lightning'],
        -1,
      ),
    }),
  },
} satisfies Record<string, HeroClass>;

export type HeroClassId = keyof typeof HERO_CLASSES;
