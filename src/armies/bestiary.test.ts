import { describe, expect, test } from 'vitest';
import { armyFile, armyFrom } from '../formats/army.ts';
import { fullCreatureSchema } from '../formats/schemas.ts';
import {
  ARMIES,
  BESTIARY,
  FACTIONS,
  HERO_CLASSES,
  HIGHEST_LEVEL,
  hero,
  MOUNT_IDS,
  mounted,
  POWERS,
  priceOfArmy,
} from './index.ts';

const { creatures } = BESTIARY;
const faultsOf = (creature) => fullCreatureSchema.safeParse(creature).error?.issues ?? [];

describe('the bestiary', () => {
  test('has at least 60 creatures in six armies', () => {
    expect(Object.keys(FACTIONS)).toHaveLength(6);
    expect(new Set(Object.values(FACTIONS).flatMap((faction) => faction.creatures)).size).toBeGreaterThanOrEqual(60);
  });

  test('holds only what a record can hold, all of it named in both languages', () => {
    for (const creature of Object.values(creatures)) {
      expect(faultsOf(creature)).toEqual([]);
      expect(creature.plural && creature.es.name && creature.es.plural, creature.name).toBeTruthy();
      const parts = [...creature.melee, creature.ranged, ...(creature.powers ?? [])].filter(Boolean);
      expect(parts.filter((part) => !part.name || !part.es.name)).toEqual([]);
    }
  });

  test('gives no two creatures one name', () => {
    for (const names of [
      Object.values(creatures).map(({ name }) => name),
      Object.values(creatures).map(({ es }) => es.name),
    ]) {
      expect(new Set(names).size).toBe(names.length);
    }
  });

  test.each(Object.entries(FACTIONS))(
    '%s has foot, shooters, something fast, a monster, a commander and a caster',
    (_, faction) => {
      const own = faction.creatures.map((id) => creatures[id]);
      const troops = own.filter(({ commander }) => commander === undefined);
      expect({
        foot: troops.some(({ size, ranged }) => size === 'medium' && !ranged),
        shooters: troops.some(({ ranged }) => ranged && !ranged.thrown),
        skirmishers: troops.some(({ abilities }) => abilities.includes('independent')),
        fast: troops.some(({ speed }) => speed >= 8),
        monster: troops.some(({ hp }) => hp >= 50),
        commander: own.some(({ commander }) => commander >= 2),
        caster: own.some(({ commander, powers }) => commander && powers),
      }).not.toSatisfy((has) => Object.values(has).includes(false));
    },
  );

  test('keeps the figures of the reference document', () => {
    expect(creatures.orc).toMatchObject({ ac: 13, hp: 5, speed: 6, melee: [{ bonus: 4, damage: '2d4+4' }] });
    expect(creatures['hill-giant']).toMatchObject({
      size: 'large',
      level: 12,
      ac: 20,
      hp: 102,
      melee: [{ bonus: 16 }, { bonus: 11 }],
    });
  });
});

describe('heroes', () => {
  test.each(Object.keys(HERO_CLASSES))('a %s is a fearless commander that never gets cheaper with a level', (kind) => {
    const career = Array.from({ length: HIGHEST_LEVEL }, (_, index) => hero(kind, index + 1));
    for (const [index, each] of career.entries()) {
      expect(faultsOf(each)).toEqual([]);
      expect(each.abilities).toContain('fearless');
      expect(each.commander).toBeGreaterThanOrEqual(0);
      expect(each.points).toBeGreaterThanOrEqual(career[index - 1]?.points ?? 1);
    }
  });

  test('a second attack comes at +6, and fireball at level 5', () => {
    expect([5, 6].map((level) => hero('fighter', level).melee.map(({ bonus }) => bonus))).toEqual([[10], [12, 7]]);
    expect(hero('wizard', 4).powers.map(({ name }) => name)).not.toContain(POWERS.fireball.name);
    expect(hero('wizard', 7).powers).toContainEqual(expect.objectContaining({ name: 'Fireball', damage: '7d6' }));
  });

  test('a level out of range is the nearest in range', () => {
    expect([0, Number.NaN, 99].map((level) => hero('cleric', level).es.name)).toEqual([
      'Clérigo de nivel 1',
      'Clérigo de nivel 1',
      'Clérigo de nivel 20',
    ]);
  });
});

describe('mounted creatures', () => {
  test('a goblin on a worg leads with the bite', () => {
    expect(mounted(creatures.goblin, creatures.worg)).toMatchObject({
      name: 'Goblin on worg',
      plural: 'Goblins on worgs',
      es: { name: 'Trasgo en huargo', plural: 'Trasgos en huargos' },
      size: 'medium',
      level: 4,
      ac: 15,
      hp: 20,
      speed: 10,
      melee: [{ name: 'bite' }, { name: 'morningstar' }],
      ranged: { name: 'javelin' },
    });
  });

  test('a rider leaves reach behind, keeps its rating and gains flight', () => {
    expect(mounted(creatures.pikeman, creatures.pegasus).abilities).toEqual(['flight']);
    expect(mounted(creatures.captain, creatures.worg)).toMatchObject({ size: 'large', commander: 2 });
  });

  test('any rider on any mount is a legal creature', () => {
    const faults = Object.values(creatures).flatMap((rider) =>
      MOUNT_IDS.flatMap((id) => faultsOf(mounted(rider, creatures[id]))),
    );
    expect(faults).toEqual([]);
  });

  test('stays within the limits of a file, whatever it is made from', () => {
    const most = {
      ...creatures.ogre,
      name: 'x'.repeat(120),
      plural: undefined,
      size: 'colossal',
      hp: 10_000,
      melee: Array(20).fill(creatures.ogre.melee[0]),
      powers: Array(20).fill(POWERS.fireball),
    };
    expect(faultsOf(mounted(most, most))).toEqual([]);
  });
});

test.each(Object.entries(ARMIES))('the list %s is legal, and spends nearly all its budget', (_, army) => {
  expect(armyFrom(armyFile(army, BESTIARY), BESTIARY)).toEqual({ ok: true, value: army });
  expect(priceOfArmy(army)).toBeGreaterThan(0.95 * army.budget);
  expect(Object.keys(army.creatures).filter((id) => !FACTIONS[army.faction].creatures.includes(id))).toEqual([]);
});
