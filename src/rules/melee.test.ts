import { describe, expect, test } from 'vitest';
import { attack, charge, fight, modifiersOf, only, patch, pose, times, unit } from './testing/battle.ts';

const target = (count = 20, creature = 'zealot', more = {}) => unit('b', count, creature, [36, 28, 180], more);
const from = (at, count = 20, creature = 'soldier', more = {}) => unit('a', count, creature, at, more);

function blow(south, north, order, d20 = times(20, 1), more = {}) {
  const game = fight([south].flat(), [north].flat(), d20, more);
  const [{ groups }] = only(game.play(order), 'melee');
  const strikes = groups.flatMap((group) => group.strikes);
  return { game, strikes, attacks: strikes.length, modifiers: modifiersOf(groups[0]) };
}

describe('charges', () => {
  test.each([
    [from([36, 26.1]), {}, 'charge-too-near'],
    [from([36, 15.9]), {}, 'charge-too-far'],
    [from([36, 20, 180]), {}, 'outside-front-arc'],
    [from([36, 20], 20, 'soldier', { morale: 'disordered' }), {}, 'charge-disordered'],
    [from([36, 20]), { terrain: [patch('rough', 38, 22, 44, 24)] }, 'charge-difficult'],
    [from([36, 20]), { terrain: [patch('water', 38, 22, 44, 24)] }, 'lane-through-terrain'],
    [from([36, 20]), { terrain: [patch('hill', 20, 23, 50, 25)] }, 'not-in-sight'],
  ])('%j %j: %s', (attacker, more, reason) =>
    expect(fight([attacker], [target()], [], more).refusal(charge('a', 'b'))).toBe(reason),
  );

  test('a charger ends flush, at its offset, and slides clear of a friend', () => {
    expect(blow(from([31, 20, 33]), target(), charge('a', 'b', { offset: -2 })).game.units.a.at).toEqual(pose(34, 28));
    const friend = unit('c', 10, 'soldier', [39.5, 28]);
    expect(blow([from([33, 20]), friend], target(), charge('a', 'b')).game.units.a.at).toEqual(pose(34.5, 28));
    expect(fight([from([36, 20])], [target()]).refusal(charge('a', 'b', { offset: 4.1 }))).toBe('offset-too-far');
  });

  test('with no room on that side, there is no contact', () => {
    const game = fight(
      [from([28, 22, 45], 5, 'soldier', { formation: 'unformed' }), unit('c', 10, 'soldier', [36, 28])],
      [target()],
    );
    expect(game.refusal(charge('a', 'b'))).toBe('no-room');
  });

  test('closing costs the gap, doubled across difficult ground', () => {
    const rough = { terrain: [patch('rough', 30, 26, 44, 27)] };
    expect(fight([from([36, 25])], [target()], [], rough).refusal(attack('a', 'b'))).toBeUndefined();
    expect(fight([from([36, 24.9])], [target()], [], rough).refusal(attack('a', 'b'))).toBe('too-far-to-close');
  });
});

describe('modifiers', () => {
  test.each([
    ['front', from([36, 20]), target(), { formedFront: 2, charging: 2 }],
    ['flank', from([26, 30, 90]), target(), { formedFront: 2, charging: 2, againstFlank: 2 }],
    ['rear', from([36, 40, 180]), target(), { formedFront: 2, charging: 2, againstRear: 4 }],
    [
      'routed',
      from([26, 30, 90]),
      target(20, 'soldier', { morale: 'routed' }),
      { formedFront: 2, charging: 2, againstRouted: 4 },
    ],
    [
      'unformed target',
      from([36, 40, 180]),
      target(20, 'zealot', { formation: 'unformed' }),
      { formedFront: 2, charging: 2 },
    ],
    ['braced', from([36, 20]), target(20, 'pikeman'), { formedFront: 2 }],
    [
      'disordered, so not braced',
      from([36, 20]),
      target(20, 'pikeman', { morale: 'disordered' }),
      { formedFront: 2, charging: 2 },
    ],
  ])('%s', (_, attacker, defender, modifiers) =>
    expect(blow(attacker, defender, charge('a', 'b')).modifiers).toEqual(modifiers),
  );

  test.each([
    [patch('wall', 30, 27.3, 42, 27.8), { acrossWall: -4 }],
    [patch('wall', 30, 27.7, 42, 28.3), { formedFront: 2 }],
    [patch('rough', 30, 24, 42, 27), {}],
    [patch('hill', 30, 24, 42, 27), { formedFront: 2, higherGround: 1 }],
  ])('%j', (piece, modifiers) =>
    expect(blow(from([36, 28]), target(), attack('a', 'b'), [], { terrain: [piece] }).modifiers).toEqual(modifiers),
  );
});

test('one figure strikes for each file or rank that touches, corners included', () => {
  expect(blow(from([36, 20]), target(), charge('a', 'b', { offset: 3 })).attacks).toBe(3);
  expect(blow(from([36, 20]), target(), charge('a', 'b', { offset: 3.5 })).attacks).toBe(2);
  expect(blow(from([36, 20], 8, 'pikeman'), target(), charge('a', 'b')).attacks).toBe(8);
  const sideways = blow(from([38, 26.5, 90], 15), unit('b', 20, 'zealot', [36, 29, 180]), attack('a', 'b'));
  expect([sideways.attacks, sideways.modifiers]).toEqual([3, { throughFlankOrRear: -2 }]);
});

test('only a unit that began engaged makes its whole list of attacks', () => {
  expect(blow(from([36, 20], 1, 'titan'), target(), charge('a', 'b')).attacks).toBe(1);
  expect(blow(from([36, 28], 1, 'titan'), target(), attack('a', 'b')).attacks).toBe(2);
});

test('a 1 misses, a 20 doubles, two doublings triple, and damage reduction comes off last', () => {
  const { strikes } = blow(from([36, 20], 3, 'lancer'), target(20, 'golem'), charge('a', 'b'), [1, 15, 20]);
  expect(strikes.map(({ damage }) => damage)).toEqual([0, 7, 12]);
});

describe('casualties', () => {
  test('damage pools, and the rest carries over', () => {
    expect(
      blow(from([36, 20]), target(3, 'lancer'), charge('a', 'b'), [...times(4, 15), 1, 20]).game.units.b,
    ).toMatchObject({
      figures: 2,
      wounds: 5,
      formation: 'unformed',
      at: pose(36, 28, 180),
    });
  });

  test('an enemy on the rear or a flank slides to keep contact', () => {
    expect(blow(from([36, 40, 180]), target(16), charge('a', 'b'), [15, 1, 1, 1, 1]).game.units.a).toMatchObject({
      at: { y: 31 },
      engaged: ['b'],
    });
    const { game } = blow(from([26, 28.5, 90]), target(5), charge('a', 'b'), [15, 15, 1]);
    expect(game.units.a).toMatchObject({ at: { x: expect.closeTo(34.5) }, engaged: ['b'] });
  });

  test('but not out of another melee', () => {
    const other = unit('c', 10, 'zealot', [38.5, 35, 270]);
    const { game } = blow(from([36, 32, 180], 5), [target(16), other], attack('a', 'b'), [15, 1, 1, 1, 1]);
    expect(game.units.a).toMatchObject({ at: { y: 32 }, engaged: ['c'] });
  });
});
