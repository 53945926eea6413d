import { expect, it } from 'vitest';
import { gapToPoint, movedTo } from '../geometry/space.ts';
import { farAway, fight, patch, pose, unit } from '../rules/testing/battle.ts';
import { reachOutline } from './reach.ts';
import { chargersOf, outlineAround, sightLines } from './survey.ts';

function positionWith(north, terrain = []) {
  const { position } = fight([unit('a', 20, 'soldier', [30, 14, 0])], north, [], { terrain }).battle;
  return [position, position.units[0]];
}

it('finds who could charge a unit where it would stand', () => {
  const [position, a] = positionWith([unit('z', 20, 'soldier', [30, 30, 180]), unit('y', 20, 'soldier', [38, 30, 0])]);
  const at = (y) => chargersOf(position, { ...a, space: movedTo(a.space, pose(30, y)) }).map(({ id }) => id);
  expect([at(17.9), at(18), at(28.5)]).toEqual([[], ['z'], []]);
});

it('outlines a gap around a space at any facing', () => {
  const space = movedTo(positionWith([farAway()])[1].space, pose(30, 20, 37));
  for (const point of outlineAround(space, 6)) expect(gapToPoint(space, point)).toBeCloseTo(6);
});

it('hides the ground behind a building, and no other', () => {
  const [north, east] = sightLines(...positionWith([farAway()], [patch('building', 28, 20, 32, 24)]), 90);
  expect(north.hidden).toHaveLength(1);
  expect(north.hidden[0][0]).toBeCloseTo(6, 0);
  expect(north.hidden[0][1]).toBeGreaterThan(34);
  expect(east.hidden).toEqual([]);
});

it('outlines a reach that ends at the allowance, or at what is in the way', () => {
  const ahead = (terrain) => reachOutline(...positionWith([farAway()], terrain), 9)[0].y;
  expect(ahead([])).toBeCloseTo(23, 0);
  expect(ahead([patch('water', 10, 18, 50, 22)])).toBeCloseTo(18, 0);
});
