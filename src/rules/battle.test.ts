import { describe, expect, test } from 'vitest';
import { commitmentOf } from '../dice/provable.ts';
import { Battle } from './battle.ts';
import { charge, END, farAway, file, move, patch, pose, scenarioOf, times, unit } from './testing/battle.ts';
import { verifyRecord } from './verify.ts';

const scenario = scenarioOf(
  file(
    [unit('a', 20, 'swordsman', [36, 20]), unit('c', 5, 'soldier', [10, 10])],
    [unit('b', 20, 'zealot', [36, 28, 180]), farAway()],
  ),
);
const started = () => Battle.start(scenario, { seed: 'x', d20: [20, 1] });
const copyOf = (battle) => JSON.parse(JSON.stringify(battle.record));

test('an order that is taken back and repeated repeats its dice, and the record keeps all three', () => {
  const battle = started();
  const first = battle.give(charge('a', 'b'));
  battle.takeBack();
  battle.give(move('c', { advance: 1 }));
  expect(battle.give(charge('a', 'b')).events[2]).toEqual(first.events[2]);
  expect(battle.entries.map(({ type }) => type)).toEqual(['start', 'order', 'takeBack', 'order', 'order']);
  expect(verifyRecord(copyOf(battle))).toMatchObject({ ok: true, typedDice: 2 });
});

test('a restored battle goes on as one that was never saved', () => {
  const battle = started();
  battle.give(charge('a', 'b'));
  const restored = new Battle(copyOf(battle));
  for (const order of [END, { type: 'attack', unit: 'b', target: 'a' }, END])
    expect(restored.give(order).events).toEqual(battle.give(order).events);
});

test('typed dice that run dry name the next roll, and change nothing', () => {
  const battle = started();
  expect(battle.give(charge('a', 'b'), { faces: [15] })).toEqual({
    kind: 'needs-roll',
    roll: { sides: 8, purpose: 'damage', who: 'a' },
  });
  expect(battle.give(charge('a', 'b'), { faces: [15, 9] }).kind).toBe('needs-roll');
  expect(battle.entries).toHaveLength(1);
  expect(battle.give(charge('a', 'b'), { faces: [15, 8, ...times(4, 1)] }).position.units[2]).toMatchObject({
    figures: 19,
    wounds: 4,
  });
});

test('nobody gives another player’s order, or concedes for them', () => {
  const battle = started();
  expect(battle.give(END, { by: 'north' }).refusal.rule).toBe('turn-order');
  expect(battle.give({ type: 'concede', player: 'south' }, { by: 'north' }).kind).toBe('refused');
  expect(battle.give({ type: 'concede' }, { by: 'north' }).position.result.winner).toBe('south');
});

describe('verifying', () => {
  const forged = (change, battle = started()) => {
    battle.give(charge('a', 'b'));
    const record = copyOf(battle);
    change(record, record.entries[1]);
    return verifyRecord(record);
  };

  test('finds a changed die, a changed result and a changed author', () => {
    const reroll = (_, { events }) => {
      const { die } = events[2].groups[0].strikes[0];
      die.face = (die.face % 20) + 1;
    };
    expect(forged(reroll).fault).toEqual({ kind: 'dice', entry: 1 });
    expect(forged((_, { events }) => Object.assign(events[1].path[0], { x: 35 })).fault).toEqual({
      kind: 'events',
      entry: 1,
    });
    expect(forged((_, entry) => Object.assign(entry, { by: 'north' })).ok).toBe(false);
  });

  test('holds an online game’s secret to its hash', () => {
    const record = copyOf(
      Battle.startWith(scenario, { kind: 'provable', commitment: commitmentOf('s'), nonces: ['1', '2'], secret: 's' }),
    );
    expect(verifyRecord(record).ok).toBe(true);
    expect(verifyRecord({ ...record, dice: { ...record.dice, secret: 't' } }).fault.kind).toBe('commitment');
    expect(verifyRecord({ ...record, dice: { ...record.dice, secret: undefined } })).toMatchObject({
      ok: true,
      diceChecked: false,
    });
  });
});

test('a game master’s rulings are events, keep spaces clear, and verify', () => {
  const battle = started();
  const ruled = (ruling) => battle.rule(ruling).refusal?.reason;
  expect(ruled({ type: 'place', unit: 'a', at: pose(36, 30) })).toBe('on-unit');
  expect(ruled({ type: 'terrain', terrain: [patch('water', 30, 15, 40, 18)] })).toBe('on-terrain');
  expect(ruled({ type: 'add', player: 'south', unit: unit('b', 5, 'soldier', [50, 10]) })).toBe('id-taken');
  const rulings = [
    { type: 'place', unit: 'a', at: pose(20, 20, 45) },
    { type: 'wound', unit: 'a', amount: 28 },
    { type: 'heal', unit: 'a', amount: 2 },
    { type: 'morale', unit: 'a', morale: 'routed' },
    { type: 'add', player: 'north', unit: unit('new', 3, 'troll', [50, 10]) },
    { type: 'remove', unit: 'b' },
    { type: 'terrain', terrain: [patch('woods', 30, 15, 40, 18)] },
  ];
  expect(rulings.map(ruled)).toEqual(times(7, undefined));
  const { units, terrain } = new Battle(copyOf(battle)).position;
  expect(units).toMatchObject([
    { figures: 15, wounds: 1, morale: 'routed', space: { x: 20, depth: 3 } },
    {},
    { status: 'fled' },
    {},
    { id: 'new' },
  ]);
  expect(terrain.woods).toHaveLength(1);
  expect(verifyRecord(copyOf(battle)).ok).toBe(true);
});
