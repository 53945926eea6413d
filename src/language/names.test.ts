import { expect, test } from 'vitest';
import { farAway, fight, ledBy, unit } from '../rules/testing/battle.ts';
import { unitName } from './names.ts';

test('a unit keeps its number when a namesake dies, even if the commander of that one goes on alone', () => {
  const south = [unit('a', 5, 'soldier', [10, 10, 0], ledBy('captain')), unit('b', 5, 'soldier', [30, 10, 0])];
  const { battle } = fight(south, [farAway()]);
  const before = unitName('en', battle.position, 'b');
  expect(before).toMatch(/ 2$/);
  battle.rule({ type: 'wound', unit: 'a', amount: 5 * battle.position.units[0].creature.hp });
  expect(unitName('en', battle.position, 'a')).toBe('Captain');
  expect(unitName('en', battle.position, 'b')).toBe(before);
});
