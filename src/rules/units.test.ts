import { describe, expect, test } from 'vitest';
import { broken, farAway, fight, file, ledBy, unit } from './testing/battle.ts';

const judged = (count, creature, more = {}) => broken(file([unit('a', count, creature, undefined, more)], [farAway()]));

describe('legal units', () => {
  test.each([
    [25, 'soldier', {}, []],
    [26, 'soldier', {}, ['fits-tray']],
    [36, 'gnome', {}, []],
    [37, 'gnome', {}, ['fits-tray']],
    [10, 'troll', {}, ['fits-tray']],
    [2, 'titan', {}, ['fits-tray']],
    [25, 'soldier', ledBy('captain'), ['fits-tray']],
    [11, 'soldier', { files: 2 }, ['fits-tray']],
    [4, 'soldier', { formation: 'formed' }, ['full-rank']],
    [4, 'soldier', { formation: 'formed', ...ledBy('captain') }, []],
    [10, 'imp', { formation: 'formed' }, ['flight']],
    [1, 'soldier', {}, ['lone']],
    [1, 'troll', {}, []],
    [1, 'captain', {}, []],
    [10, 'gnome', ledBy('captain'), []],
    [10, 'soldier', ledBy('marshal'), ['commander']],
    [10, 'soldier', ledBy('pikeman'), ['commander']],
    [10, 'soldier', { wounds: 5 }, ['casualties']],
  ])('%i %s %j', (count, creature, more, rules) => expect(judged(count, creature, more)).toEqual(rules));
});

describe('layouts', () => {
  test.each([
    [8, 'formed', ['XXXXX', '.XXX.'], []],
    [7, 'formed', ['xxxxx', ' xx'], []],
    [8, 'formed', ['XXXXX', 'XXX..'], ['close-order']],
    [8, 'formed', ['XXXX', 'XXXX'], ['full-rank']],
    [9, 'formed', ['XXXXX', 'XX.XX'], ['close-order']],
    [12, 'formed', ['XXXXX', '.XX..', 'XXXXX'], ['close-order']],
    [9, 'formed', ['XXXXX'], ['close-order']],
    [5, 'formed', ['XXOOX'], ['one-creature']],
    [6, 'unformed', ['.XXX.', '.XXX.'], []],
    [3, 'unformed', ['.....', '.XXX.'], ['leading-edge']],
    [6, 'unformed', ['XXXXXX'], ['fits-tray']],
  ])('%i %s %j', (count, formation, layout, rules) =>
    expect(judged(count, 'soldier', { formation, layout })).toEqual(rules),
  );
});

test.each([
  [13, 'soldier', {}, 5, 3],
  [2, 'soldier', {}, 2, 1],
  [7, 'soldier', { files: 3 }, 3, 3],
  [7, 'gnome', {}, 5, 10 / 6],
  [4, 'troll', {}, 5, 10 / 3],
  [1, 'titan', {}, 3, 3],
  [10, 'soldier', ledBy('captain'), 5, 3],
])('the space of %i %s %j is %d by %d', (count, creature, more, width, depth) => {
  const { space } = fight([unit('a', count, creature, [20, 20], more)], [farAway()]).units.a;
  expect([space.width, space.depth]).toEqual([expect.closeTo(width), expect.closeTo(depth)]);
});
