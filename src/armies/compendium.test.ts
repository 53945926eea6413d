import { expect, test } from 'vitest';
import { readArmy } from '../formats/army.ts';
import { fullCreatureSchema } from '../formats/schemas.ts';
import { BESTIARY } from './bestiary.ts';
import { loadCompendium } from './compendium.ts';
import { isIcon } from './icons.ts';
import { searchCreatures } from './search.ts';

const compendium = await loadCompendium();

test('every creature of both documents is legal, priced, and has its Spanish name and a silhouette', () => {
  const all = Object.values(compendium);
  expect(['3.5', '5e'].map((scale) => all.filter((creature) => creature.scale === scale).length)).toEqual([536, 334]);
  const faulty = all.filter(
    (creature) => !fullCreatureSchema.safeParse(creature).success || !creature.es?.plural || !isIcon(creature.icon),
  );
  expect(faulty.map(({ name }) => name)).toEqual([]);
});

test.each([
  ['lich', 'lich-5e'],
  ['Dragones rojos adultos', 'adult-red-dragon-5e'],
  ['ogre 5e', 'ogre-5e'],
  ['black bear 3.5', 'black-bear-3.5'],
  ['fantas', 'ghost-5e'],
  ['cultest', 'cultist-5e'],
])('“%s” finds %s first', (query, id) => {
  expect(searchCreatures(compendium, query)[0]).toBe(id);
});

const armyOf = (...creatures: string[]) =>
  JSON.stringify({ format: 'hueste/army@1', units: creatures.map((creature) => ({ creature })) });

test('a file names its creatures by id or bare name, and the bestiary’s come first', async () => {
  const army = await readArmy(armyOf('ogre', 'ogre-5e', 'Adult Red Dragon'), BESTIARY);
  expect(army.ok && army.value.creatures).toEqual({
    ogre: BESTIARY.creatures.ogre,
    'ogre-5e': compendium['ogre-5e'],
    'adult-red-dragon': compendium['adult-red-dragon-5e'],
  });
});

test('it is not loaded for a file that does not need it', async () => {
  const army = await readArmy(armyOf('ogre'), { ...BESTIARY, compendium: () => Promise.reject(new Error('Loaded.')) });
  expect(army.ok).toBe(true);
});
