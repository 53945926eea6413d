import { expect, test } from 'vitest';
import { attack, CREATURES, fight, only, shoot, times, unit } from '../testing/battle.ts';
import { ENGINES, FACE, siege } from '../testing/siege.ts';

const creatures = {
  ...CREATURES,
  onager: { ...ENGINES.onager, damageReduction: 50 },
  ram: { ...ENGINES.ram, damageReduction: 50 },
};

test.each([
  ['onager', attack, true],
  ['onager', shoot, false],
  ['ram', attack, false],
])('timber shields the crew of a %s, but not of one that shoots from blows', (machine, order, hurt) => {
  const game = fight([unit('a', 5, 'bowman', [36, 20])], [unit('m', 1, machine, [36, 23, 180])], times(6, 19), {
    creatures,
  });
  expect(only(game.play(order('a', 'm')), 'casualties').length > 0).toBe(hurt);
});

test('from a wall, one file strikes at an enemy that none is level with', () => {
  const game = siege(
    [unit('a', 1, 'captain', [13, FACE - 1.05, 0])],
    [unit('d', 5, 'peasant', [9, FACE, 180], { formation: 'unformed', files: 5 })],
    times(6, 1),
  );
  game.play({ type: 'endTurn' });
  expect(only(game.play(attack('d', 'a')), 'melee')[0].groups[0].strikes).toHaveLength(1);
});
