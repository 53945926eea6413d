import { describe, expect, test } from 'vitest';
import { RULES_1_0 } from '../formats/upgrade.ts';
import { logLines } from '../language/log.ts';
import { refusalText } from '../language/refusals.ts';
import { oddsOf } from '../tactics/odds.ts';
import { unitOf } from './position.ts';
import { powersOf } from './power.ts';
import { charge, END, farAway, fight, ledBy, move, only, shoot, times, unit } from './testing/battle.ts';

const cast = (power, aim, id = 'w') => ({ type: 'power', unit: id, power, ...aim });
const witch = (more = {}) => unit('w', 1, 'witch', [36, 10], more);
const foe = (count = 10, creature = 'soldier') => unit('b', count, creature, [36, 25, 180]);
const left = (game, id, name) =>
  powersOf(unitOf(game.battle.position, id)).find(({ power }) => power.name === name).usesLeft;

function toRound(game, round) {
  const events = [];
  while (game.state.round < round) events.push(...game.play(END));
  return events;
}

describe('uses', () => {
  test('a bolt at will is shot from the rear, at any range with no penalty, and never runs out', () => {
    const game = fight([unit('w', 9, 'soldier', [36, 2], ledBy('witch'))], [foe()], [10]);
    const start = game.battle.position;
    expect(oddsOf(start, cast('Spark', { target: 'b' })).figuresLost.slice(0, 3)).toEqual(
      [0.45, 0.5, 0.05].map((chance) => expect.closeTo(chance, 12)),
    );
    const events = game.play(cast('Spark', { target: 'b' }));
    expect([game.units.b.figures, left(game, 'w', 'Spark')]).toEqual([9, Infinity]);
    expect(logLines('en', start, events)[0].text).toBe('Witch: Spark at Soldier 2. 1 hit in 1, 5 damage.');
  });

  test('a bolt needs an enemy in range', () => {
    const game = fight([witch()], [farAway()]);
    expect(
      [{ at: { x: 36, y: 20 } }, { target: 'w' }, { target: 'far' }].map((aim) => game.refusal(cast('Spark', aim))),
    ).toEqual(['no-target', 'not-an-enemy', 'power-out-of-range']);
  });

  test('spells of one level share their uses, counting those spent before the battle', () => {
    const game = fight([witch({ spent: [0, 1] })], [farAway()]);
    game.play(cast('Haste', {}));
    expect(['Bless', 'Haste', 'Fog'].map((name) => left(game, 'w', name))).toEqual([0, 0, 2]);
  });

  test('a breath works in melee, and comes back on a 5 or 6 as a round begins', () => {
    const game = fight([unit('w', 5, 'salamander', [36, 25])], [foe(25, 'golem')]);
    expect(game.refusal(cast('Spit', { target: 'b' }))).toBe('engaged-cannot');
    game.play(cast('Breath', { target: 'b' }));
    const rolls = [];
    for (let round = 2; left(game, 'w', 'Breath') === 0; round++) rolls.push(...only(toRound(game, round), 'recharge'));
    expect(rolls.map(({ die }) => die.face >= 5)).toEqual([...times(rolls.length - 1, false), true]);
  });
});

describe('a unit of casters', () => {
  const mages = (count, more) => fight([unit('w', count, 'mage', [36, 15])], [foe(3, 'troll')], times(3, 1), more);

  test('multiplies a blast by its front row, as the odds say', () => {
    const game = mages(12);
    const order = cast('Fire', { target: 'b' });
    const { meanDamage } = oddsOf(game.battle.position, order);
    expect(only(game.play(order), 'blast')[0]).toMatchObject({ casters: 5, hits: [{ damage: 40 }] });
    expect(meanDamage).toBeCloseTo(0.35 * 40 + 0.65 * 20, 9);
  });

  test('has its uses once for each full row', () => {
    expect([3, 9, 10, 25].map((count) => left(mages(count), 'w', 'Fire'))).toEqual([1, 1, 2, 5]);
  });

  test('shoots a bolt for each figure of its front row, and still has its commander’s powers', () => {
    const game = fight([unit('w', 9, 'salamander', [36, 15], ledBy('mage'))], [foe()]);
    expect(powersOf(unitOf(game.battle.position, 'w')).map(({ power }) => power.name)).toEqual([
      'Fire',
      'Frost',
      'Bolt',
      'Mend',
      'Breath',
      'Spit',
    ]);
    const [shot] = only(game.play(cast(5, { target: 'b' })), 'shot');
    expect([shot.power, shot.groups[0].strikes.length]).toEqual([1, 5]);
  });

  test('has none under the numbers of 1.0', () => {
    expect(mages(12, { rules: RULES_1_0 }).refusal(cast('Fire', { target: 'b' }))).toBe('no-such-power');
  });
});

describe('on the ground', () => {
  test('fog blocks sight for three rounds', () => {
    const game = fight([witch()], [foe(5, 'bowman')]);
    game.play(cast('Fog', { at: { x: 36, y: 17 } }));
    expect(game.refusal(shoot('b', 'w'))).toBe('not-in-sight');
    expect(only(toRound(game, 3), 'cleared')).toEqual([]);
    expect(only(toRound(game, 4), 'cleared')).toEqual([{ type: 'cleared', kind: 'fog' }]);
    expect(game.battle.position.terrain.pieces).toEqual([]);
  });

  test('a wall of fire burns the rank beside it, and bars the way', () => {
    const game = fight([unit('w', 1, 'witch', [36, 16])], [foe(25, 'zealot')], times(5, 1));
    expect(only(game.play(cast('Wall', { at: { x: 36, y: 24.2 } })), 'blast')[0].hits).toHaveLength(5);
    expect([move('b', { advance: 3 }), charge('b', 'w')].map(game.refusal)).toEqual([
      'path-through-terrain',
      'lane-through-terrain',
    ]);
  });

  test('it leaves a gap where a unit stands, and outlasts a change of terrain', () => {
    const game = fight([witch()], [foe(25, 'golem')]);
    game.play(cast('Wall', { target: 'b' }));
    game.battle.rule({ type: 'terrain', terrain: [] });
    expect(game.battle.position.terrain.impassable.map(({ box }) => [box[0], box[2]])).toEqual([
      [30, 33],
      [39, 42],
    ]);
  });
});

test('an order for an unknown power is told which the unit has', () => {
  const { battle } = fight([unit('w', 1, 'mage', [36, 10])], [foe()]);
  const { refusal } = battle.give(cast('Fier', { target: 'b' }));
  expect(refusalText('en', refusal, battle.position)).toBe(
    'Mage: the unit has no such power. It has Fire, Frost, Bolt and Mend.',
  );
});

test('a flyer with a breath can be reached only by flyers, until it is engaged or entangled', () => {
  const south = [
    unit('a', 10, 'soldier', [36, 20]),
    unit('f', 2, 'imp', [36, 32, 180]),
    unit('w', 1, 'witch', [26, 20]),
  ];
  const game = (more) => fight(south, [unit('d', 1, 'drake', [36, 25, 180])], [1, 1], more);
  expect(game().refusal(charge('a', 'd'))).toBe('aloft');
  expect(game({ rules: RULES_1_0 }).refusal(charge('a', 'd'))).toBeUndefined();
  for (const first of [charge('f', 'd'), cast('entangled', { target: 'd' })]) {
    const brought = game();
    brought.play(first);
    expect(brought.refusal(charge('a', 'd'))).toBeUndefined();
  }
});
