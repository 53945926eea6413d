import { describe, expect, test } from 'vitest';
import {
  attack,
  CREATURES,
  charge,
  END,
  EVERY_BLOW,
  farAway,
  fight,
  file,
  ledBy,
  only,
  shoot,
  table,
  times,
  unit,
} from './testing/battle.ts';

const { titan, soldier } = CREATURES;
const creatures = {
  ...CREATURES,
  mammoth: { ...titan, level: 1, abilities: ['trample'] },
  oak: { ...soldier, hp: 500 },
};
const game = (south, north, d20 = times(60, 1)) => fight(south, north, d20, { rules: EVERY_BLOW, creatures });
const SOUTH = [36, 20, 0];
const NORTH = [36, 26, 180];

/** How many attack rolls of each manner, and at whom. */
const blows = (events) =>
  [...only(events, 'melee'), ...only(events, 'shot')].flatMap(({ groups }) =>
    groups.map(
      ({ manner, against, strikes }) => `${strikes.length} ${manner ?? 'plain'}${against === 'commander' ? '!' : ''}`,
    ),
  );

describe('supporting ranks', () => {
  test.each([
    [25, 'soldier', {}, ['5 plain', '4 support']],
    [14, 'soldier', {}, ['5 plain', '1 support']],
    [9, 'soldier', {}, ['5 plain']],
    [20, 'pikeman', {}, ['10 plain', '2 support']],
    [20, 'soldier', { formation: 'unformed' }, ['5 plain']],
  ])('%i of %s %j', (count, creature, more, expected) => {
    const { play } = game([unit('a', count, creature, SOUTH, more)], [unit('b', 20, 'soldier', NORTH)]);
    expect(blows(play(attack('a', 'b')))).toEqual(expected);
  });

  test('get nothing from a lance', () => {
    const { play } = game([unit('a', 6, 'lancer', SOUTH)], [unit('b', 20, 'oak', NORTH)], times(4, 15));
    const [{ groups }] = only(play(charge('a', 'b')), 'melee');
    expect(groups.map(({ strikes }) => strikes[0].damage)).toEqual([10, 5]);
  });
});

describe('a braced unit', () => {
  test('strikes first for double damage, and only the survivors attack', () => {
    const battle = game(
      [unit('a', 3, 'lancer', SOUTH)],
      [unit('b', 10, 'pikeman', NORTH)],
      [15, 15, 15, ...times(7, 1), 15, 20],
    );
    const events = battle.play(charge('a', 'b'));
    expect(only(events, 'melee').map(({ unit: id, first }) => [id, first])).toEqual([
      ['b', true],
      ['a', undefined],
    ]);
    expect(blows(events)).toEqual(['10 plain', '1 plain']);
    expect(battle.units).toMatchObject({ a: { figures: 1 }, b: { figures: 9, activated: false } });
    expect(only(events, 'save').map(({ unit: id }) => id)).toEqual(['a']);
  });

  test('may leave nobody to attack', () => {
    const battle = game([unit('a', 3, 'lancer', SOUTH)], [unit('b', 10, 'pikeman', NORTH)], times(10, 15));
    expect(blows(battle.play(charge('a', 'b')))).toEqual(['10 plain']);
    expect(battle.state.winner).toBe('north');
  });

  test.each([
    ['a unit that only closes', attack('a', 'b'), SOUTH, {}],
    ['a charge on its flank', charge('a', 'b'), [26, 27, 90], {}],
    ['anything, when disordered', charge('a', 'b'), SOUTH, { morale: 'disordered' }],
  ])('does not strike first at %s', (_, order, from, more) => {
    const { play } = game([unit('a', 3, 'lancer', from)], [unit('b', 10, 'pikeman', NORTH, more)]);
    expect(only(play(order), 'melee').map(({ unit: id }) => id)).toEqual(['a']);
  });

  test('does not strike first once it is engaged', () => {
    const { play } = game(
      [unit('a', 3, 'lancer', SOUTH), unit('c', 5, 'soldier', [36, 32, 180])],
      [unit('b', 10, 'pikeman', NORTH)],
    );
    play(attack('c', 'b'));
    expect(only(play(charge('a', 'b')), 'melee').map(({ unit: id }) => id)).toEqual(['a']);
  });
});

describe('cleaving and trampling', () => {
  test.each([
    ['captain', 20, 'soldier', ['1 plain', '1 cleave']],
    ['titan', 20, 'soldier', ['1 plain', '3 cleave']],
    ['titan', 2, 'soldier', ['1 plain', '1 cleave']],
    ['titan', 1, 'captain', ['1 plain']],
  ])('a %s against %i of %s', (hero, count, creature, expected) => {
    const { play } = game([unit('a', 1, hero, SOUTH)], [unit('b', count, creature, NORTH)]);
    expect(blows(play(attack('a', 'b')))).toEqual(expected);
  });

  test('a cleaving hit fells one figure at most', () => {
    const battle = game([unit('a', 1, 'titan', SOUTH)], [unit('b', 20, 'zealot', NORTH)], [1, 15, 15, 15]);
    battle.play(attack('a', 'b'));
    expect(battle.units.b.figures).toBe(17);
  });

  test.each([
    [charge('a', 'b'), 'soldier', ['1 plain', '3 trample']],
    [attack('a', 'b'), 'soldier', ['1 plain']],
    [charge('a', 'b'), 'pikeman', ['10 plain', '2 support', '1 plain']],
  ])('a Huge beast tramples only in a charge that is not met: %j on %s', (order, creature, expected) => {
    const { play } = game([unit('a', 1, 'mammoth', SOUTH)], [unit('b', 20, creature, NORTH)]);
    expect(blows(play(order))).toEqual(expected);
  });
});

describe('a commander is exposed', () => {
  test.each([
    ['in front, to the front', 19, 'front', SOUTH, ['1 stray!', '4 plain']],
    ['not behind four ranks', 19, 'rear', SOUTH, ['5 plain']],
    ['in its only rank', 4, 'rear', SOUTH, ['1 stray!', '4 plain']],
    ['at the rear, to the rear', 19, 'rear', [36, 34, 180], ['1 stray!', '4 plain']],
  ])('%s', (_, count, leads, from, expected) => {
    const { play } = game(
      [unit('a', 5, 'soldier', from)],
      [unit('b', count, 'soldier', NORTH, ledBy('captain', leads))],
    );
    expect(blows(play(attack('a', 'b')))).toEqual(expected);
  });

  test('to arrows', () => {
    const { play } = game(
      [unit('a', 5, 'bowman', SOUTH)],
      [unit('b', 19, 'soldier', NORTH, ledBy('captain', 'front'))],
    );
    expect(blows(play(shoot('a', 'b')))).toEqual(['1 stray!', '4 plain']);
  });

  test('to three figures in a duel, and its fall is felt 12" away', () => {
    const north = [
      unit('b', 19, 'soldier', NORTH, ledBy('mage', 'front', { wounds: 10 })),
      unit('c', 20, 'soldier', [52, 26, 180]),
      farAway(),
    ];
    const { play } = game([unit('a', 5, 'soldier', SOUTH)], north, [19, 19, 19, 1, 1, 20, 20]);
    const events = play(attack('a', 'b', { duel: true }));
    expect(blows(events)).toEqual(['3 plain!', '2 plain']);
    expect(only(events, 'save').map(({ unit: id, cause }) => [id, cause])).toEqual([
      ['b', 'commander-lost'],
      ['c', 'panic'],
    ]);
  });
});

test('after deploying in zones, nobody charges in the first round', () => {
  const south = [unit('a', 3, 'lancer', [36, 12, 0])];
  const battle = table(file(south, [unit('b', 20, 'soldier', [36, 36, 180])], { deployment: 'zones' }), {
    d20: [20, 1],
  });
  battle.play(END, { type: 'move', unit: 'b', steps: [{ advance: 9 }] });
  expect(battle.state.round).toBe(2);
  const early = table(file(south, [unit('b', 20, 'soldier', [36, 36, 180])], { deployment: 'zones' }), {
    initiative: [1, 20],
  });
  early.play({ type: 'move', unit: 'b', steps: [{ advance: 9 }] });
  expect([early.refusal(charge('a', 'b')), battle.refusal(charge('a', 'b'))]).toEqual(['charge-too-soon', undefined]);
});
