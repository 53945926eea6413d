import { expect, test } from 'vitest';
import { END, fight, ledBy, modifiersOf, only, patch, shoot, times, unit } from './testing/battle.ts';

const bows = (y = 17, creature = 'bowman', more = {}) => unit('a', 14, creature, [36, y], more);
const target = unit('b', 20, 'zealot', [36, 28, 180]);

function shot(south, terrain = [], ...steps) {
  const game = fight([south].flat(), [target], times(30, 1), { terrain });
  const outcome = game.battle.give(shoot('a', 'b', ...steps));
  if (outcome.refusal) return outcome.refusal.reason;
  const [{ groups }] = only(outcome.events, 'shot');
  return { shots: groups.map(({ strikes }) => strikes.length), ac: groups[0].ac, ...modifiersOf(groups.at(-1)) };
}

test('each full increment costs 2, and a thrown weapon goes five', () => {
  expect(shot(bows())).toEqual({ shots: [5], ac: 15 });
  expect(shot(bows(16))).toEqual({ shots: [5], ac: 15, perIncrement: -2 });
  expect(shot(bows(13, 'peltast'))).toMatchObject({ perIncrement: -10 });
  expect(shot(bows(12.9, 'peltast'))).toBe('out-of-range');
});

test('an engaged target and disorder make it harder', () => {
  const friend = unit('c', 5, 'soldier', [36, 32, 180]);
  expect(shot([bows(17, 'bowman', { morale: 'disordered' }), friend])).toMatchObject({
    targetEngaged: -4,
    disorderedShot: -2,
  });
});

test('a step costs a crossbow its shot, and a fast bow its extra shots', () => {
  expect(shot(bows(17, 'crossbowman'), [], { advance: 1 })).toBe('reloading');
  expect(shot(bows(17, 'crossbowman'), [], { advance: 0 }).shots).toEqual([5]);
  expect(shot(bows(17, 'ranger')).shots).toEqual([10]);
  expect(shot(bows(17, 'ranger'), [], { advance: 1 }).shots).toEqual([5]);
});

test('a front commander shoots from its own place, with its own weapon or not at all', () => {
  expect(shot(bows(17, 'bowman', ledBy('warden', 'front'))).shots).toEqual([1, 4]);
  expect(shot(bows(17, 'bowman', ledBy('captain', 'front'))).shots).toEqual([4]);
  expect(shot(bows(17, 'soldier', ledBy('warden', 'front'))).shots).toEqual([1]);
  expect(shot(bows(17, 'soldier', ledBy('warden', 'rear')))).toBe('no-ranged-attack');
});

test('volleys run out', () => {
  const game = fight([bows(25, 'peltast')], [target], [...times(5, 1), 20, 1]);
  game.play(shoot('a', 'b'), END);
  expect(game.refusal(shoot('a', 'b'))).toBe('no-volleys');
});

test.each([
  ['2" of woods', [patch('woods', 20, 20, 50, 21.9)], { shots: [5], ac: 15 }],
  ['more, in two pieces', [patch('woods', 20, 20, 50, 21.5), patch('woods', 20, 23, 50, 24)], 'not-in-sight'],
  ['a building', [patch('building', 30, 20, 42, 21)], 'not-in-sight'],
  ['a building that hides three lines', [patch('building', 30, 22, 36.5, 23)], { shots: [5], ac: 19 }],
  ['a hill between', [patch('hill', 20, 20, 50, 22)], 'not-in-sight'],
  ['its own hill', [patch('hill', 20, 12, 50, 22)], { shots: [10], ac: 15 }],
  ['a wall before the target', [patch('wall', 30, 26, 42, 26.5)], { shots: [5], ac: 19 }],
  ['its own wall', [patch('wall', 30, 17.5, 42, 18)], { shots: [5], ac: 15 }],
  ['woods around the target', [patch('woods', 30, 27.5, 42, 34)], { shots: [5], ac: 19 }],
])('sight and cover with %s', (_, terrain, result) => expect(shot(bows(), terrain)).toEqual(result));

test('a third unit blocks sight, unless the shooter is on a hill and it is not', () => {
  const south = [bows(), unit('c', 10, 'soldier', [36, 22])];
  expect(shot(south)).toBe('not-in-sight');
  expect(shot(south, [patch('hill', 30, 12, 42, 18)]).shots).toEqual([10]);
  expect(shot(south, [patch('hill', 30, 12, 42, 24)])).toBe('not-in-sight');
});
