import { describe, expect, test } from 'vitest';
import { END, farAway, fight, ledBy, move, only, patch, pose, times, unit } from './testing/battle.ts';

const block = (creature = 'soldier', more = {}) => unit('a', 20, creature, [36, 20], more);
const loose = (creature = 'soldier') => unit('a', 10, creature, [36, 20], { formation: 'unformed' });
const tried = (south, steps, more = {}, north = [farAway()]) =>
  fight([south].flat(), north, [], more).refusal(move('a', ...steps));
const near = ({ x, y, facing }) => ({ x: expect.closeTo(x), y: expect.closeTo(y), facing });

describe('a formed unit', () => {
  test.each([
    [[{ advance: 9 }], pose(36, 29)],
    [[{ wheel: 90 }], pose(38.5, 22.5, 90)],
    [[{ wheel: -90 }], pose(33.5, 22.5, 270)],
    [[{ sidestep: 2 }, { back: 2.5 }], pose(38, 17.5)],
    [[{ aboutFace: true }, { advance: 6 }], pose(36, 10, 180)],
  ])('takes %j', (steps, end) => {
    const game = fight([block()], [farAway()]);
    game.play(move('a', ...steps));
    expect(game.units.a.at).toEqual(near(end));
  });

  test.each([
    [[{ advance: 9.02 }], 'too-far'],
    [[{ wheel: 104 }], 'too-far'],
    [[{ back: 4.6 }], 'too-far'],
    [[{ aboutFace: true }, { advance: 6.1 }], 'too-far'],
    [[{ wheel: 0.5 }], 'bad-step'],
    [[{ advance: -1 }], 'bad-step'],
    [[{ advance: Number.NaN }], 'bad-step'],
    [[{ to: pose(36, 21) }], 'formed-steps'],
    [times(65, { advance: 0.01 }), 'too-many-steps'],
  ])('may not take %j', (steps, reason) => expect(tried(block(), steps)).toBe(reason));
});

test('an unformed unit pays for its centre, and turns for free', () => {
  expect(tried(loose(), [{ to: pose(49, 19, 90) }])).toBeUndefined();
  expect(tried(loose(), [{ to: pose(49.1, 19, 90) }])).toBe('too-far');
  expect(tried(loose(), [{ advance: 1 }])).toBe('unformed-steps');
});

test('out of command a unit is slower, and a unit has the speed of its slowest figure', () => {
  expect(tried(block('peasant'), [{ advance: 6.1 }])).toBe('too-far-out-of-command');
  expect(tried(block('peasant', ledBy('captain', 'front')), [{ advance: 9 }])).toBeUndefined();
  expect(tried(unit('a', 5, 'lancer', [36, 20], ledBy('captain')), [{ advance: 9.1 }])).toBe('too-far');
});

test('difficult ground costs double, once where pieces overlap, and only inside a concave piece', () => {
  const overlapping = [patch('rough', 30, 22, 42, 25), patch('woods', 30, 23, 42, 25)];
  expect(tried(block(), [{ advance: 6 }], { terrain: overlapping })).toBeUndefined();
  expect(tried(block(), [{ advance: 6.1 }], { terrain: overlapping })).toBe('too-far');
  const hook = {
    kind: 'rough',
    polygon: [
      [30, 21],
      [42, 21],
      [42, 22],
      [31, 22],
      [31, 25],
      [42, 25],
      [42, 26],
      [30, 26],
    ],
  };
  expect(tried(block(), [{ advance: 7 }], { terrain: [hook] })).toBeUndefined();
  expect(tried(block(), [{ advance: 7.1 }], { terrain: [hook] })).toBe('too-far');
  expect(tried(block(), [{ wheel: 60 }], { terrain: [patch('rough', 30, 15, 42, 21)] })).toBe('too-far');
});

test('a path may touch impassable terrain but not cross it, and flight ignores it', () => {
  expect(tried(block(), [{ advance: 9 }], { terrain: [patch('water', 38.5, 21, 45, 23)] })).toBeUndefined();
  expect(tried(block(), [{ advance: 9 }], { terrain: [patch('water', 38.4, 21, 45, 23)] })).toBe(
    'path-through-terrain',
  );
  expect(tried(block(), [{ wheel: 90 }], { terrain: [patch('building', 35, 23, 35.3, 23.3)] })).toBe(
    'path-through-terrain',
  );
  const river = { terrain: [patch('water', 0, 22, 72, 24)] };
  expect(tried(loose('imp'), [{ to: pose(36, 28) }], river)).toBeUndefined();
  expect(tried(loose('imp'), [{ to: pose(36, 24) }], river)).toBe('on-terrain');
});

test('a friend blocks the path only when both are formed', () => {
  const friend = (formation) => unit('c', 5, 'soldier', [36, 23], { formation });
  expect(tried([block(), friend('formed')], [{ advance: 8 }])).toBe('path-through-unit');
  expect(tried([block(), friend('unformed')], [{ advance: 8 }])).toBeUndefined();
  expect(tried([loose(), friend('formed')], [{ to: pose(36, 28) }])).toBeUndefined();
  expect(tried([block(), friend('unformed')], [{ advance: 4 }])).toBe('on-unit');
});

test('steps end at least 1" from an enemy', () => {
  const enemy = [unit('b', 20, 'soldier', [36, 28, 180])];
  expect(tried(block(), [{ advance: 7 }], {}, enemy)).toBeUndefined();
  expect(tried(block(), [{ advance: 7.1 }], {}, enemy)).toBe('too-near-enemy');
});

describe('breaking off', () => {
  const pinned = (d20) =>
    fight([block()], [unit('b', 20, 'soldier', [36, 20, 180]), unit('c', 10, 'soldier', [38.5, 17.5, 270])], d20);

  test('each enemy strikes, and the unit saves once and leaves', () => {
    const game = pinned([11, 1, 1, 1, 1, 9, 1, 1, 1, 1, 20]);
    const events = game.play(move('a', { sidestep: -2 }, { back: 2 }));
    expect(only(events, 'melee').map(({ unit: id }) => id)).toEqual(['b', 'c']);
    expect(only(events, 'save')).toHaveLength(1);
    expect(game.units).toMatchObject({ a: { figures: 18, at: { x: 34, y: 18 }, engaged: [] }, c: { at: { x: 38.5 } } });
  });

  test.each([
    [[15, ...times(9, 1)], []],
    [[...times(5, 1), 15, ...times(4, 1)], ['flanked']],
  ])('only a troop lost to the blow on its flank forces a save: %j', (d20, causes) => {
    const events = pinned(d20).play(move('a', { sidestep: -2 }, { back: 2 }));
    expect(only(events, 'casualties')).toMatchObject([{ lost: 1 }]);
    expect(only(events, 'save').map(({ cause }) => cause)).toEqual(causes);
  });

  test('if that routs it, the move is lost', () => {
    const game = pinned([...times(10, 15), 1]);
    const events = game.play(move('a', { sidestep: -2 }, { back: 2 }), END);
    expect(only(events, 'moved').map(({ gait }) => gait)).toEqual(['flight']);
  });

  test('an illegal move draws no attack', () => {
    const game = pinned([]);
    expect(game.refusal(move('a', { back: 0.5 }))).toBe('too-near-enemy');
    expect(game.refusal(move('a'))).toBe('too-near-enemy');
    expect(game.battle.entries).toHaveLength(1);
  });
});

test('a scenario may play its own numbers', () => {
  expect(tried(block(), [{ advance: 12 }], { rules: { formedMove: 2 } })).toBeUndefined();
  expect(tried(block(), [{ back: 9 }], { rules: { backCost: 1 } })).toBeUndefined();
});
