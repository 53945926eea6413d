import { expect, test } from 'vitest';
import { BESTIARY } from '../armies/index.ts';
import { CREATURES, file, patch, unit } from '../rules/testing/battle.ts';
import { armyFrom } from './army.ts';
import { pathText } from './problem.ts';
import { scenarioFrom } from './scenario.ts';

const placesOf = ({ problems }) => problems.map(({ path, rule }) => `${pathText(path)} ${rule}`).sort();

test('what cannot be read hides nothing else, raises no false alarm, and is left as it was', () => {
  const south = [
    unit('a', 20, 'soldier', null, { cuont: 3 }),
    unit('b', 4, 'soldier', null, { formation: 'formed' }),
    unit('c', 1, 'orc'),
    unit('d', 5, 'soldeir'),
  ];
  const data = file(south, [unit('e', 30, 'soldier')], {
    creatures: { ...CREATURES, orc: { ...CREATURES.troll, hp: 'many' } },
    terrain: [patch('wods', 1, 1, 5, 5), patch('woods', 1, 1, 5, 1.001)],
    rules: { moralDC: 12 },
    victory: { kind: 'slay', generals: ['c'] },
  });
  const before = structuredClone(data);
  expect(placesOf(scenarioFrom(data, BESTIARY))).toEqual([
    'creatures.orc.hp format',
    'players[0].units[0].cuont format',
    'players[0].units[1] full-rank',
    'players[0].units[3].creature format',
    'players[1].units[0] fits-tray',
    'rules.moralDC format',
    'terrain[0].kind format',
    'terrain[1] terrain',
  ]);
  expect(data).toEqual(before);
});

test('a field on which the rest depends stops the judging', () => {
  const { deployment, ...data } = file([unit('a', 20, 'soldier', [36, 20])], [unit('b', 20, 'soldier')]);
  expect(placesOf(scenarioFrom({ ...data, deploymnt: deployment }, BESTIARY))).toEqual(['deploymnt format']);
});

test('an army is judged in the same way', () => {
  const units = [
    { creature: 'orc', count: 'many' },
    { creature: 'orc', count: 30 },
  ];
  expect(placesOf(armyFrom({ format: 'hueste/army@1', units }, BESTIARY))).toEqual([
    'units[0].count format',
    'units[1] fits-tray',
  ]);
});
