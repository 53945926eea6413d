import { describe, expect, test } from 'vitest';
import { gap } from '../geometry/space.ts';
import { bestRating, isInCommand } from './command.ts';
import { unitOf, unitWith, withUnit } from './position.ts';
import { refusalOf } from './referee.ts';
import {
  attack,
  CREATURES,
  charge,
  END,
  farAway,
  fight,
  ledBy,
  move,
  only,
  patch,
  pose,
  shoot,
  times,
  unit,
} from './testing/battle.ts';

describe('command', () => {
  const levy = unit('a', 10, 'peasant', [36, 20]);
  const wall = [patch('building', 29, 10, 30, 30)];

  test.each([
    ['alone and in sight', unit('c', 1, 'captain', [10, 19]), [], true],
    ['beyond 24"', unit('c', 1, 'captain', [8, 19]), [], false],
    ['out of sight', unit('c', 1, 'captain', [20, 19]), wall, false],
    ['out of sight but within 6"', unit('c', 1, 'captain', [27, 19]), wall, true],
    ['routed', unit('c', 1, 'captain', [31, 19], { morale: 'routed' }), [], false],
    ['at another unit’s rear', unit('c', 9, 'peasant', [28, 20], ledBy('captain', 'rear')), [], true],
    ['at another unit’s front', unit('c', 9, 'peasant', [28, 20], ledBy('captain', 'front')), [], false],
  ])('a commander %s', (_, leader, terrain, commanded) => {
    const { position } = fight([levy, leader], [farAway()], [], { terrain }).battle;
    expect([isInCommand(position, unitOf(position, 'a')), bestRating(position, unitOf(position, 'a'))]).toEqual([
      commanded,
      commanded ? 3 : 0,
    ]);
  });
});

describe('duels', () => {
  const defender = (leads = 'front', more = {}) =>
    unit('b', 4, 'soldier', [36, 28, 180], ledBy('captain', leads, more));
  const duel = charge('a', 'b', { duel: true });

  test('a front commander strikes first, and at the other commander', () => {
    const game = fight([unit('a', 19, 'soldier', [36, 20], ledBy('captain', 'front'))], [defender()], [7, 1, 1, 1, 1]);
    const [{ groups }] = only(game.play(duel), 'melee');
    expect(groups).toMatchObject([
      { by: 'commander', against: 'commander', ac: 18 },
      { by: 'troops', against: 'troops', ac: 15 },
    ]);
    expect(game.units.b).toMatchObject({ figures: 4, commander: { wounds: 10 } });
  });

  test('without one, a single figure does; the death costs the rank, a save and a panic', () => {
    const friend = unit('c', 10, 'soldier', [44, 28, 180]);
    const game = fight(
      [unit('a', 20, 'soldier', [36, 20])],
      [defender('front', { wounds: 15 }), friend],
      [12, 1, 1, 1, 1, 20, 20],
    );
    const events = game.play(duel);
    expect(only(events, 'save').map(({ unit: id, cause }) => [id, cause])).toEqual([
      ['b', 'commander-lost'],
      ['c', 'panic'],
    ]);
    expect(game.units.b).toMatchObject({ figures: 4, commander: null, formation: 'unformed', space: { width: 4 } });
  });

  test('a front commander with no attack leaves it to a figure', () => {
    const creatures = { ...CREATURES, herald: { ...CREATURES.captain, melee: [] } };
    const game = fight([unit('a', 19, 'soldier', [36, 20], ledBy('herald', 'front'))], [defender()], [], { creatures });
    expect(only(game.play(duel), 'melee')[0].groups.map(({ against, strikes }) => [against, strikes.length])).toEqual([
      ['commander', 1],
      ['troops', 3],
    ]);
  });

  test('an unformed unit’s commander can be challenged from any side', () => {
    const loose = { ...defender(), formation: 'unformed' };
    expect(fight([unit('a', 20, 'soldier', [36, 36, 180])], [loose]).refusal(duel)).toBeUndefined();
  });

  test('a troop that began with its commander was no lone figure, so its fall is cause for panic', () => {
    const pair = unit('b', 1, 'zealot', [36, 20, 180], ledBy('captain', 'front', { wounds: 19 }));
    const d20 = [19, 1, 1, 20, 20, 1, 19, 19, 19, 20];
    const game = fight([unit('a', 20, 'soldier', [36, 20])], [pair, unit('c', 10, 'soldier', [42, 24, 180])], d20);
    game.play(attack('a', 'b', { duel: true }), END);
    expect(game.units.b).toMatchObject({ figures: 1, commander: null });
    expect(only(game.play(attack('a', 'b')), 'save')).toMatchObject([{ unit: 'c', cause: 'panic' }]);
  });

  test('not at a rear commander, nor on a flank', () => {
    expect(fight([unit('a', 20, 'soldier', [36, 20])], [defender('rear')]).refusal(duel)).toBe('no-duel');
    expect(fight([unit('a', 20, 'soldier', [26, 28.5, 90])], [defender()]).refusal(duel)).toBe('no-duel');
  });
});

test('a commander who outlives the troops goes on alone, clear of the enemy, with no save', () => {
  const north = [
    unit('b', 4, 'soldier', [36, 28, 180], { morale: 'disordered', ...ledBy('captain', 'front', { wounds: 3 }) }),
    unit('c', 10, 'soldier', [44, 28, 180]),
  ];
  const game = fight([unit('a', 20, 'soldier', [36, 28])], north, [...times(5, 15), 20]);
  expect(only(game.play(attack('a', 'b')), 'save')).toMatchObject([{ unit: 'c', cause: 'panic' }]);
  expect(game.units.b).toMatchObject({
    creature: 'captain',
    figures: 1,
    wounds: 3,
    morale: 'disordered',
    at: pose(36, 29, 180),
    engaged: [],
  });
  expect(gap(...['a', 'b'].map((id) => unitOf(game.battle.position, id).space))).toBeCloseTo(1);
});

describe('joining and leaving', () => {
  const hero = (y = 12) => unit('hero', 1, 'captain', [36, y], { wounds: 4 });
  const join = { type: 'join', unit: 'hero', target: 'a', leads: 'front' };
  const leave = (y) => ({ type: 'leave', unit: 'a', at: pose(36, y) });

  test('a commander joins, and later leaves as the same figure; both are activated each time', () => {
    const game = fight(
      [unit('a', 10, 'soldier', [36, 20]), hero(), unit('c', 5, 'soldier', [10, 10])],
      [farAway()],
      [20, 1],
    );
    game.play(join);
    expect(game.units.hero).toBeUndefined();
    expect(game.units.a).toMatchObject({
      activated: true,
      space: { depth: 3 },
      commander: { id: 'hero', leads: 'front', wounds: 4 },
    });
    game.play(END, END, leave(14));
    expect(game.units).toMatchObject({
      a: { commander: null, space: { depth: 2 } },
      hero: { status: 'active', activated: true, wounds: 4, at: pose(36, 14) },
    });
    expect(game.refusal(move('hero', { to: pose(36, 13) }))).toBe('already-activated');
  });

  describe('where a battle keeps commanders in their first units', () => {
    const more = { rules: { releaseShare: 0.5 } };

    test.each([
      [4, 'leave-too-soon'],
      [5, undefined],
    ])('after %i of its ten troops have fallen, the answer is %s', (lost, reason) => {
      const { position } = fight([unit('a', 10, 'soldier', [36, 20], ledBy('captain'))], [farAway()], [], more).battle;
      const worn = withUnit(position, unitWith(unitOf(position, 'a'), { figures: 10 - lost }));
      expect(refusalOf(worn, leave(14))?.reason).toBe(reason);
    });

    test('one that joined may leave when it likes', () => {
      const south = [unit('a', 10, 'soldier', [36, 20]), hero(), unit('c', 5, 'soldier', [10, 10])];
      const game = fight(south, [farAway()], [20, 1], more);
      game.play(join, END, END);
      expect(game.refusal(leave(14))).toBeUndefined();
    });
  });

  test('a commander that lost half its hit points while attached does not save for it later', () => {
    const north = [unit('m', 1, 'mage', [36, 30, 180]), unit('b', 5, 'bowman', [20, 30, 180])];
    const game = fight([unit('a', 10, 'zealot', [36, 20]), hero()], north, [...times(4, 1), 20, ...times(6, 1)]);
    game.play(join, { type: 'power', unit: 'm', power: 'Fire', at: { x: 36, y: 19.5 } }, END);
    expect(game.units.a.commander.wounds).toBe(12);
    game.play({ type: 'leave', unit: 'a', at: pose(30, 20) });
    expect(only(game.play(shoot('b', 'hero')), 'save')).toEqual([]);
  });

  test('its steps must keep away from the enemy', () => {
    const game = fight([unit('a', 10, 'soldier', [36, 20]), hero(16)], [unit('b', 1, 'troll', [38.5, 13, 180])]);
    expect(game.refusal({ ...join, steps: [{ to: pose(36.5, 14) }] })).toBe('too-near-enemy');
  });

  test.each([
    [[unit('a', 25, 'soldier', [36, 20]), hero()], 'no-free-place'],
    [[unit('a', 10, 'soldier', [36, 20]), hero(11.9)], 'too-far'],
    [[unit('a', 10, 'soldier', [36, 20], ledBy('captain')), hero()], 'has-commander'],
    [[unit('a', 10, 'soldier', [36, 20], { morale: 'routed' }), hero()], 'join-unsettled'],
    [[unit('a', 10, 'soldier', [36, 20]), hero(22), unit('c', 5, 'soldier', [36, 18])], 'no-room-to-grow'],
    [[unit('a', 10, 'soldier', [36, 20]), unit('hero', 1, 'troll', [36, 14])], 'not-a-lone-commander'],
    [[unit('a', 10, 'soldier', [36, 20]), unit('hero', 1, 'marshal', [36, 14])], 'commander-too-large'],
  ])('%j cannot join: %s', (south, reason) => expect(fight(south, [farAway()]).refusal(join)).toBe(reason));

  test.each([
    [4, 14, 'leave-breaks-rank'],
    [9, 11.9, 'leave-too-far'],
    [9, 19, 'on-unit'],
    [10, 18, undefined],
  ])('leaving %i troops for y = %d: %s', (count, y, reason) => {
    expect(fight([unit('a', count, 'soldier', [36, 20], ledBy('captain'))], [farAway()]).refusal(leave(y))).toBe(
      reason,
    );
  });
});
