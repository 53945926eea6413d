import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ARMIES, BESTIARY, hero } from '../../armies/index.ts';
import { seededStream } from '../../dice/seeded.ts';
import { armyProblems } from '../../formats/army.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { newArmy } from './blanks.ts';
import { armyOfLink, linkCode } from './link.ts';
import { keyFor, reworded } from './naming.ts';
import { enlist, ledBy, twinOf, withCreature } from './roster.ts';

const { orc, captain } = BESTIARY.creatures;
const armyOf = ({ unit, creatures }, ...more) => ({
  ...newArmy(),
  budget: undefined,
  units: [unit, ...more],
  creatures,
});

describe('a link', () => {
  const army = { ...armyOf(ledBy(enlist([], {}, orc), hero('cleric', 7), STANDARD_NUMBERS)), name: '¡Ñu! <b> 🐗' };
  const code = linkCode(army);

  test('carries a whole army, with a full stop after it or without', async () => {
    expect(code).toMatch(/^[\w-]+$/);
    expect((await armyOfLink(code)).value).toEqual(army);
    expect((await armyOfLink(`${code}).`)).value).toEqual(army);
  });

  test('that is cut short anywhere is refused, never read as a smaller army', async () => {
    for (let length = 0; length < code.length - 2; length += 7)
      expect((await armyOfLink(code.slice(0, length))).ok).toBe(false);
  });

  test('that unpacks to megabytes is refused', async () => {
    const bomb = Buffer.from(deflateSync(Buffer.from(`{"name":"${'a'.repeat(5e6)}"}`))).toString('base64url');
    expect((await armyOfLink(bomb)).problems[0].message.en).toContain('damaged');
  });

  test('is short for every ready list, and is not made of an army too large for one', () => {
    for (const ready of Object.values(ARMIES)) expect(linkCode(ready).length).toBeLessThan(1000);
    const chance = seededStream('names');
    const noise = () => Array.from({ length: 120 }, () => chance.integer(0, 35).toString(36)).join('');
    const units = Array.from({ length: 200 }, (_, index) => ({ ...army.units[0], id: `u${index}`, name: noise() }));
    expect(linkCode({ ...army, units })).toBeUndefined();
  });
});

test('every creature of the bestiary is first offered as a legal unit', () => {
  for (const creature of Object.values(BESTIARY.creatures)) {
    expect(armyProblems(armyOf(enlist([], {}, creature)), BESTIARY), creature.name).toEqual([]);
  }
});

test('an edited creature never takes the key of the one that it came from', () => {
  expect(withCreature({}, { ...orc }).key).toBe('orc');
  expect(withCreature({ orc }, { ...orc, hp: 50 })).toMatchObject({
    key: 'orc-2',
    creatures: { orc, 'orc-2': { hp: 50 } },
  });
  expect(keyFor('__proto__')).toBe('proto');
});

test('a full tray makes room for a commander, and a twin has ids of its own', () => {
  const { unit, creatures } = enlist([], {}, orc);
  const led = ledBy({ unit: { ...unit, count: 25, commander: undefined }, creatures }, captain, STANDARD_NUMBERS);
  expect(led.unit.count).toBe(24);
  const named = { ...led.unit, commander: { ...led.unit.commander, id: 'boss' } };
  expect(armyProblems(armyOf({ ...led, unit: named }, twinOf(named, [named])), BESTIARY)).toEqual([]);
});

test('a typed name replaces its translation and stale plurals, but no other words', () => {
  const named = { name: 'Orc', plural: 'Orcs', es: { name: 'Orco', plural: 'Orcos', description: 'Feo' } };
  expect(reworded(named, 'name', ' Uruk ')).toEqual({ name: 'Uruk', es: { description: 'Feo' } });
  expect(reworded({ name: 'Uru', plural: 'Uruk-hai' }, 'name', 'Uruk')).toEqual({ name: 'Uruk', plural: 'Uruk-hai' });
});
