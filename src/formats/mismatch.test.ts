import { expect, test } from 'vitest';
import { CREATURES, file, scenarioOf, unit } from '../rules/testing/battle.ts';
import { mismatchesIn } from './mismatch.ts';

const { soldier, captain } = CREATURES;
const creatures = {
  ...CREATURES,
  werewolf: { ...soldier, immune: ['mundane'] },
  statue: { ...soldier, damageReduction: 5 },
  paladin: { ...captain, melee: [{ bonus: 7, damage: '10', magical: true }] },
};

const warned = (north, ...south) =>
  mismatchesIn(scenarioOf(file(south, [unit('b', 5, north)], { creatures }))).map(({ message }) => message.en);

test('says which creature no enemy can hurt', () => {
  expect(warned('werewolf', unit('a', 20, 'soldier'))).toEqual([
    expect.stringMatching(/^werewolf .*no enemy can hurt it/),
  ]);
  expect(warned('statue', unit('a', 20, 'soldier'))).toHaveLength(1);
});

test('says so too if only a small part of the enemy can', () => {
  const host = ['a', 'c', 'd'].map((id) => unit(id, 25, 'soldier'));
  expect(warned('werewolf', ...host, unit('p', 1, 'paladin'))).toEqual([
    expect.stringContaining('only 8% of the enemy'),
  ]);
});

test('says nothing if enough weapons or spells get through', () => {
  expect(warned('werewolf', unit('a', 5, 'soldier'), unit('m', 1, 'mage'))).toEqual([]);
  expect(warned('statue', unit('a', 5, 'swordsman'))).toEqual([]);
});
