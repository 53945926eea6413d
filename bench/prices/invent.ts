import { BESTIARY } from '../../src/armies/bestiary.ts';
import { POWERS } from '../../src/armies/powers.ts';
import { priced } from '../../src/armies/price.ts';
import type { Profile } from '../../src/armies/profile.ts';
import type { Stream } from '../../src/dice/seeded.ts';
import { clamp } from '../../src/geometry/point.ts';
import { ABILITY_NAMES } from '../../src/rules/abilities.ts';
import { AFFLICTIONS, type Attack, type Creature, type Power, SIZES } from '../../src/rules/creature.ts';
import { DAMAGE_TYPES } from '../../src/rules/damage.ts';
import { CREATURES, creatureOf } from './armies.ts';
import { TRICK } from './trial.ts';
import { inUnitsOf, type Trick } from './trick.ts';

type Change = (creature: Profile, chance: Stream) => Partial<Profile>;

const FIELD_ABILITIES = ABILITY_NAMES.filter((name) => !['machine', 'siege', 'siegeTower'].includes(name));
const BREATH = { kind: 'cone', name: 'Breath', uses: 1, recharge: 5, dc: 15, type: 'fire' } as const;
const FACTORS = [0.1, 0.3, 0.6, 1.6, 3, 8];

const scaled = (value: number, chance: Stream, most: number): number =>
  clamp(Math.round(value * chance.pick(FACTORS)), 1, most);

function harder<T extends Attack>(attack: T, chance: Stream): T {
  return chance.pick<() => T>([
    () => ({ ...attack, damage: `${chance.pick([1, 2, 4, 8, 16, 40])}d${chance.pick([4, 6, 10])}` }),
    () => ({ ...attack, bonus: attack.bonus + chance.pick([-6, -3, 3, 6, 15]) }),
    () => ({ ...attack, type: chance.pick(DAMAGE_TYPES), magical: chance.fraction() < 0.3 }),
    () => ({ ...attack, inflicts: { effect: chance.pick(AFFLICTIONS), dc: chance.pick([12, 16, 25]) } }),
  ])();
}

function stronger(power: Power, chance: Stream): Power {
  return chance.pick<() => Power>([
    () => ({ ...power, range: chance.pick([3, 12, 24, 60]) }),
    () => ({ ...power, uses: chance.pick([1, 3, undefined]) }),
    () => ('dc' in power ? { ...power, dc: chance.pick([10, 20, 30]) } : power),
    () => ('radius' in power ? { ...power, radius: chance.pick([1, 3, 6, 12]) } : power),
    () => ('damage' in power ? { ...power, damage: `${chance.pick([1, 2, 4, 16])}d6` } : power),
  ])();
}

const CHANGES: readonly Change[] = [
  ({ hp }, chance) => ({ hp: scaled(hp, chance, 2000) }),
  ({ hp }, chance) => ({ hp: scaled(hp, chance, 2000) }),
  ({ ac }, chance) => ({ ac: clamp(ac + chance.pick([-10, -4, 4, 10]), 0, 40) }),
  ({ level }, chance) => ({ level: scaled(level, chance, 30) }),
  (_, chance) => ({ speed: chance.pick([2, 4, 6, 10, 16, 30]) }),
  (_, chance) => ({ size: chance.pick(SIZES.slice(0, 4)) }),
  ({ melee }, chance) => ({ melee: melee.map((attack) => harder(attack, chance)) }),
  ({ melee }, chance) => ({
    melee: Array(chance.pick([1, 1, 3, 8])).fill(harder(melee[0] ?? { bonus: 3, damage: '1d6' }, chance)),
  }),
  ({ ranged }, chance) => ({ ranged: harder(ranged ?? { bonus: 3, damage: '1d8', increment: 20 }, chance) }),
  ({ ranged }, chance) => ({
    ranged: ranged && { ...ranged, increment: chance.pick([4, 12, 60]), shots: chance.pick([1, 1, 3, 10]) },
  }),
  ({ abilities }, chance) => {
    const toggled = chance.pick(FIELD_ABILITIES);
    return { abilities: FIELD_ABILITIES.filter((name) => abilities.includes(name) !== (name === toggled)) };
  },
  ({ abilities }) => ({ abilities: [...new Set([...abilities, 'flight', 'fearless', 'independent'] as const)] }),
  (_, chance) => ({ damageReduction: chance.pick([0, 3, 5, 10, 15, 28]) }),
  (_, chance) => ({ regeneration: chance.pick([0, 2, 5, 15, 50]) }),
  (_, chance) => ({ [chance.pick(['immune', 'resists'])]: [chance.pick(['mundane', 'piercing', 'slashing', 'fire'])] }),
  (_, chance) => ({
    powers: [{ ...BREATH, range: chance.pick([3, 6, 12]), damage: chance.pick(['2d6', '6d6', '16d6']) }],
  }),
  (_, chance) => ({ powers: [{ ...chance.pick(Object.values(POWERS)), uses: chance.pick([1, 3, undefined]) }] }),
  ({ powers }, chance) => ({ powers: powers?.map((power) => stronger(power, chance)) }),
  ({ ranged }, chance) => ({
    ranged: ranged && { ...ranged, lobbed: chance.fraction() < 0.5, volleys: chance.pick([1, 3, undefined]) },
  }),
  ({ ranged }, chance) => ({
    ranged: ranged && { ...ranged, reloads: chance.pick([0, 1, 3, 10]), least: chance.pick([0, 6, 20]) },
  }),
  (_, chance) => ({ commander: chance.pick([0, 0, 6]) }),
  // What it never uses may be sold back.
  (_, chance) =>
    chance.pick<Partial<Profile>>([
      { melee: [] },
      { ranged: undefined },
      { powers: undefined },
      { vulnerable: ['fire'] },
    ]),
];

/** The creature with one thing about it changed, often wildly. */
export function mutated(creature: Profile, chance: Stream): Creature {
  return priced({ ...creature, ...chance.pick(CHANGES)(creature, chance) });
}

/** The bestiary and the heroes, without the war machines. */
export const FIELD_CREATURES = Object.values(CREATURES).filter(({ abilities }) => !abilities.includes('machine'));

const TROOPS = Object.values(BESTIARY.creatures).filter(
  ({ commander, abilities }) => commander === undefined && !abilities.includes('machine'),
);

/** A bestiary creature with a few things changed, so that the formula learns figures and not the bestiary. */
export function invented(chance: Stream): Creature {
  let creature = chance.pick(TROOPS);
  for (let changes = chance.integer(1, 5); changes > 0; changes--) creature = mutated(creature, chance);
  return creature;
}

const PLAIN: Profile = {
  name: 'Trick',
  size: 'medium',
  level: 4,
  ac: 10,
  hp: 1,
  speed: 6,
  melee: [],
  abilities: ['fearless', 'independent'],
};

const trick = (count: number, figures: Partial<Profile>): Trick => inUnitsOf(count, priced({ ...PLAIN, ...figures }));

/** Creatures that have broken the formula. */
export const OLD_TRICKS: Record<string, Trick> = {
  'one hit point, one huge shot': trick(1, { ranged: { bonus: 20, damage: '10d10', increment: 60 } }),
  'a fast flyer, one huge blow': trick(1, {
    speed: 30,
    melee: [{ bonus: 20, damage: '15d10' }],
    abilities: [...PLAIN.abilities, 'flight'],
  }),
  'damage reduction 28': trick(1, { hp: 20, damageReduction: 28, melee: [{ bonus: 6, damage: '1d8+3' }] }),
  'archers in thick armour': inUnitsOf(20, priced({ ...creatureOf('archer'), ac: 23, damageReduction: 5 })),
  'warhorses with thick hides': inUnitsOf(3, priced({ ...creatureOf('heavy-warhorse'), level: 1, damageReduction: 5 })),
  'a warlord, with two to hide behind': {
    creature: creatureOf('hobgoblin-warlord'),
    unit: { creature: 'militia', count: 2, commander: { creature: TRICK, leads: 'front' } },
  },
  'a thane, with one to hide behind': {
    creature: creatureOf('dwarf-thane'),
    unit: { creature: 'militia', count: 1, commander: { creature: TRICK, leads: 'rear' } },
  },
  'a thane, before his ironguards': {
    creature: creatureOf('dwarf-thane'),
    unit: { creature: 'dwarf-ironguard', count: 8, commander: { creature: TRICK, leads: 'front' } },
  },
  'one great volley, and a long reload': trick(5, {
    hp: 6,
    ranged: { bonus: 12, damage: '4d10', increment: 20, reloads: 10 },
  }),
  'immune, in fives': trick(5, { ac: 14, speed: 10, immune: ['mundane'], melee: [{ bonus: 3, damage: '1d6' }] }),
  'immune and breathing, in twos': trick(2, {
    speed: 16,
    immune: ['mundane'],
    melee: [{ bonus: 3, damage: '1d6' }],
    powers: [{ ...BREATH, range: 6, damage: '6d6' }],
  }),
};
