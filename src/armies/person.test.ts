import { expect, test } from 'vitest';
import { scenarioFrom } from '../formats/scenario.ts';
import { BESTIARY } from './bestiary.ts';
import { asPerson, pronounsIn } from './person.ts';

test('a person leads troops, which the same figures could not', () => {
  const sheet = { ...BESTIARY.creatures.spearman, name: 'Mira Vale', level: 8 };
  const led = (mira) => {
    const units = [{ id: 'spears', creature: 'spearman', count: 9, commander: { creature: 'mira' } }];
    const players = [
      { id: 'south', units },
      { id: 'north', units: [{ id: 'orcs', creature: 'orc', count: 10 }] },
    ];
    return scenarioFrom({ format: 'hueste/scenario@1', creatures: { mira }, players }, BESTIARY);
  };
  expect(led(sheet).ok).toBe(false);
  expect(led(asPerson(sheet, 'she')).value.creatures.mira).toMatchObject({ pronouns: 'she', commander: 3 });
});

test.each([
  ['She/Her', 'she'],
  ['FEMALE', 'she'],
  ['Sister Ansa', 'she'],
  ['varón', 'he'],
  ['he/they', 'he'],
  ['non-binary', 'they'],
  ['Shera Manson', undefined],
  ['el mago', undefined],
])('the pronouns in “%s” are %s', (text, pronouns) => expect(pronounsIn(text)).toBe(pronouns));
