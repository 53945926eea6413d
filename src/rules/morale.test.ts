import { describe, expect, test } from 'vitest';
import {
  attack,
  charge,
  END,
  farAway,
  fight,
  ledBy,
  modifiersOf,
  move,
  only,
  patch,
  pose,
  regroup,
  times,
  unit,
} from './testing/battle.ts';

const attacker = (creature = 'soldier', at = [36, 20]) => unit('a', 20, creature, at);
const target = (count = 20, creature = 'soldier', more = {}) => unit('b', count, creature, [36, 28, 180], more);
const hits = (count) => [...times(count, 15), ...times(5 - count, 1)];
const saves = (south, north, d20) => only(fight([south], [north].flat(), d20).play(charge('a', 'b')), 'save');

test.each([
  [attacker(), target(), hits(4), undefined],
  [attacker(), target(), hits(5), 'heavy-losses'],
  [attacker(), target(20, 'zealot'), hits(5), undefined],
  [attacker('soldier', [26, 30, 90]), target(), hits(1), 'flanked'],
  [attacker('spectre'), target(), hits(0), 'fear'],
  [attacker(), target(1, 'troll', { wounds: 24 }), [15, 1, 1], undefined],
  [attacker(), target(1, 'captain'), [15, 15, 1], 'bloodied'],
])('%j against %j rolling %j saves for: %s', (south, north, d20, cause) => {
  expect(saves(south, north, [...d20, 20])[0]?.cause).toBe(cause);
});

test('half or fewer of its starting troops saves at any loss', () => {
  const game = fight([attacker()], [target(10), farAway()], [...hits(4), 20, 20, 1, ...hits(1), 20]);
  game.play(charge('a', 'b'), END);
  expect(only(game.play(attack('a', 'b')), 'save')[0].cause).toBe('depleted');
});

test('the modifiers are those after casualties', () => {
  expect(modifiersOf(saves(attacker(), target(19, 'peasant', ledBy('captain', 'front')), hits(5))[0])).toEqual({
    level: 1,
    rating: 3,
    perRank: 2,
    ledFromFront: 2,
  });
  const flank = saves(attacker('soldier', [26, 30, 90]), target(25, 'soldier', { morale: 'disordered' }), hits(1));
  expect(modifiersOf(flank[0])).toEqual({ level: 1, perRank: 3, flanked: -2, disorderedSave: -2 });
  expect(modifiersOf(saves(attacker(), target(8), hits(4))[0])).toEqual({ level: 1, unformedSave: -2 });
});

test.each([
  ['formed', 12, 'steady'],
  ['formed', 3, 'disordered'],
  ['formed', 2, 'routed'],
  ['unformed', 12, 'disordered'],
  ['unformed', 11, 'routed'],
])('%s, rolling %i, ends %s', (formation, face, morale) => {
  expect(saves(attacker(), target(20, 'soldier', { formation }), [...hits(5), face])[0].morale).toBe(morale);
});

test('panic spreads in scenario order, and no unit saves twice', () => {
  const friend = (id, x, more) => unit(id, 10, 'soldier', [x, 28, 180], more);
  const north = [
    target(),
    friend('c', 44, { morale: 'disordered' }),
    friend('d', 52),
    friend('e', 28),
    friend('beyond', 15),
  ];
  const all = saves(attacker(), north, [...hits(5), 1, 2, 20, 20]);
  expect(all.map(({ unit: id, dc, morale }) => [id, dc, morale])).toEqual([
    ['b', 15, 'routed'],
    ['c', 10, 'routed'],
    ['d', 10, 'steady'],
    ['e', 10, 'steady'],
  ]);
});

test('a lone monster’s death panics nobody; a lone commander’s does', () => {
  const friend = unit('c', 10, 'soldier', [42, 28, 180]);
  expect(saves(attacker(), [target(1, 'troll', { wounds: 39 }), friend], times(3, 15))).toEqual([]);
  expect(saves(attacker(), [target(1, 'captain', { wounds: 19 }), friend], times(3, 15))).toMatchObject([
    { unit: 'c', cause: 'panic' },
  ]);
});

describe('flight', () => {
  const fled = (more = {}, others = [], enemies = []) => {
    const game = fight(
      [unit('a', 5, 'soldier', [10, 10]), ...enemies],
      [unit('b', 5, 'peasant', [36, 30], { morale: 'routed' }), ...others],
      [],
      more,
    );
    game.play(END, END);
    return game.units.b;
  };

  test('goes home at twice its speed, and on past a friend', () => {
    expect(fled().at).toEqual(pose(36, 42));
    expect(fled({}, [unit('c', 15, 'soldier', [36, 43])]).at).toEqual({ x: 36, y: expect.closeTo(44), facing: 0 });
  });

  test('swerves right, then left', () => {
    expect(fled({ terrain: [patch('building', 35.5, 37, 36.5, 38)] }).at.facing).toBe(15);
    expect(fled({ terrain: [patch('building', 35.5, 37, 39, 38)] }).at.facing).toBe(345);
  });

  test('with no way out, it is destroyed', () => {
    const trap = {
      kind: 'water',
      polygon: [
        [30, 25],
        [31, 25],
        [31, 33],
        [41, 33],
        [41, 25],
        [42, 25],
        [42, 34],
        [30, 34],
      ],
    };
    expect(fled({ terrain: [trap] }).status).toBe('destroyed');
  });
});

describe('regrouping', () => {
  test('steadies a free unit, which may turn if that engages nobody', () => {
    const game = fight(
      [unit('a', 5, 'soldier', [36, 20], { morale: 'disordered' })],
      [unit('b', 5, 'soldier', [36, 22, 180])],
    );
    expect(game.refusal(regroup('a', 90))).toBe('turn-engages');
    game.play(regroup('a', 180));
    expect(game.units.a).toMatchObject({ morale: 'steady', at: pose(36, 19, 180) });
  });

  test('an engaged unit turns to face, then saves without the flank penalty', () => {
    const game = fight(
      [unit('a', 15, 'soldier', [36, 24], { morale: 'disordered' })],
      [unit('b', 20, 'soldier', [38.5, 22.5, 270])],
      [14],
    );
    expect(game.refusal(regroup('a', 270))).toBe('no-enemy-there');
    game.play(regroup('a', 90));
    expect(game.units.a).toMatchObject({ morale: 'steady', at: pose(38.5, 22.5, 90) });
  });

  test.each([
    ['soldier', 13, 'disordered', 30],
    ['soldier', 12, 'routed', 18],
    ['peasant', 20, 'routed', 18],
    ['zealot', 1, 'disordered', 30],
  ])('a routed %s rolling %i is %s', (creature, face, morale, y) => {
    const game = fight([unit('a', 10, creature, [36, 30, 180], { morale: 'routed' })], [farAway()], [face]);
    expect(game.refusal(move('a', { advance: 1 }))).toBe('routed');
    game.play(regroup('a'));
    expect(game.units.a).toMatchObject({ morale, at: { y } });
  });
});

test('a scenario’s share of losses is met exactly', () => {
  const rules = { heavyLossShare: 0.28 };
  const events = fight([attacker()], [target(25)], [20, 20, 15, 15, 15], { rules }).play(charge('a', 'b'));
  expect(only(events, 'casualties')).toMatchObject([{ lost: 7 }]);
  expect(only(events, 'save')).toMatchObject([{ cause: 'heavy-losses' }]);
});
