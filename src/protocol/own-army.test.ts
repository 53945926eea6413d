import { expect, test } from 'vitest';
import { loadCompendium } from '../armies/compendium.ts';
import { BESTIARY, builtInScenario, hero } from '../armies/index.ts';
import { inventedIn } from './own-army.ts';

test('a game of built-in creatures admits them under any name, and none that was changed', async () => {
  const { orc } = BESTIARY.creatures;
  const creatures = {
    renamed: { ...orc, name: 'Red Fang', points: 3 },
    wizard: hero('wizard', 7),
    lich: (await loadCompendium())['lich-5e'],
    changed: { ...orc, name: 'Ironhide', damageReduction: 28 },
  };
  const army = { creatures, units: Object.keys(creatures).map((creature) => ({ creature, count: 1 })) };
  const open = builtInScenario('first-blood');
  expect(await inventedIn(army, { ...open, builtInOnly: true })).toEqual([creatures.changed]);
  expect(await inventedIn(army, open)).toEqual([]);
});
