import { expect, test } from 'vitest';
import { armyFrom } from '../formats/army.ts';
import { fullCreatureSchema } from '../formats/schemas.ts';
import { powersCell, powersIn } from '../import/sheet/powers.ts';
import { traitsOf } from '../language/traits.ts';
import { BESTIARY, HERO_CLASSES, hero, POWERS } from './index.ts';
import { powerOfSpell, SPELLS, spellNamed } from './spells.ts';

const armyWith = (spells) => {
  const adept = { size: 'medium', level: 7, ac: 12, hp: 20, speed: 6, spells };
  return armyFrom({ format: 'hueste/army@1', creatures: { adept }, units: [{ creature: 'adept' }] }, BESTIARY);
};

test('every spell is a power that a record can hold, at any level and in either scale', () => {
  for (const id of Object.keys(SPELLS)) {
    const powers = [0, 1, 9, 40].flatMap((level) => ['3.5', '5e'].map((scale) => powerOfSpell(id, { level, scale })));
    expect(fullCreatureSchema.safeParse({ ...hero('wizard', 1), powers }).error?.issues, id).toBeUndefined();
  }
});

test('each name, in English or Spanish, finds its own spell however it is typed', () => {
  for (const [id, { name, es, also }] of Object.entries(SPELLS))
    expect([id, name, es.name, ...also].map(spellNamed)).toEqual([id, id, id, ...also.map(() => id)]);
  expect(['FIRE-BALL*', 'cono de frio', 'mage armor', 'constructor'].map(spellNamed)).toEqual([
    'fireball',
    'cone-of-cold',
    undefined,
    undefined,
  ]);
});

test('a spell follows its caster', () => {
  expect(powerOfSpell('fireball', { level: 12 })).toMatchObject({ damage: '10d6', type: 'fire', uses: 3, level: 3 });
  expect(powerOfSpell('fireball', { level: 9, scale: '5e', dc: 14, uses: 2 })).toMatchObject({
    damage: '8d6',
    dc: 14,
    uses: 2,
  });
  expect(powerOfSpell('fire-bolt', { level: 11, scale: '5e', dc: 17 })).toMatchObject({ damage: '3d10', bonus: 9 });
  expect(powerOfSpell('fire-bolt', { level: 11 })).not.toHaveProperty('uses');
});

test('a file names spells, and is told of one that is unknown', () => {
  const { powers } = armyWith(['bola de fuego', { name: 'Bless', uses: 1 }]).value.creatures.adept;
  expect(powers).toMatchObject([
    { name: 'Fireball', damage: '7d6' },
    { grants: 'blessed', uses: 1 },
  ]);
  expect(armyWith(['haste', 'firebal']).problems).toMatchObject([
    { path: ['creatures', 'adept', 'spells', 1], message: { en: expect.stringMatching(/no “firebal”.*“Fireball”/) } },
  ]);
});

test.each(['en', 'es'])('every power has words in %s, and a spreadsheet’s cell reads back as it was', (language) => {
  for (const { name: _name, es: _es, ...power } of Object.values(POWERS)) {
    const powers = [{ name: 'X', ...power }];
    expect(powersIn(powersCell(language, powers))).toEqual(powers);
    expect(traitsOf(language, { ...BESTIARY.creatures.orc, powers }).at(-1).detail).not.toMatch(/false|undefined/);
  }
});

test('no two classes of hero are alike, and every caster has something to do each round', () => {
  for (const level of [1, 7, 20]) {
    const heroes = Object.keys(HERO_CLASSES).map((id) => hero(id, level));
    const kits = heroes.map(({ melee, powers = [] }) => [
      melee[0].name,
      melee[0].damage,
      melee[0].plus,
      ...powers.map(({ name }) => name),
    ]);
    expect(new Set(kits.map((kit) => JSON.stringify(kit))).size).toBe(heroes.length);
    for (const { name, powers = [] } of heroes.filter(({ powers }) => powers?.length > 3))
      expect(
        powers.some(({ uses }) => uses === undefined),
        name,
      ).toBe(true);
  }
});
