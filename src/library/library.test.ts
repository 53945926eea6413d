import { expect, test } from 'vitest';
import {
  Battle,
  InputError,
  isRefusal,
  loadArmy,
  loadScenario,
  oddsOf,
  playOut,
  readRecord,
  refusalOf,
  seatArmy,
  simulate,
  verifyRecord,
  writeRecord,
} from '../index.ts';
import { charge, file, move, unit } from '../rules/testing/battle.ts';

const data = file([unit('a', 20, 'soldier', [36, 20])], [unit('b', 20, 'soldier', [36, 28, 180])]);
const scenario = await loadScenario(data);
const start = () => Battle.start(scenario, { d20: [20, 1, 7] });

test.each([
  [(battle) => battle.give(move('a', { advnce: 3 })), 'Did you mean “advance”?'],
  [(battle) => battle.give({ type: 'chrage', unit: 'a' }), 'Did you mean “charge”?'],
  [(battle) => battle.give({ ...charge('a', 'b'), note: 'mine' }), 'no field “note”'],
  [(battle) => battle.give(undefined), 'missing'],
  [(battle) => battle.rule({ type: 'wound', unit: 'a', amount: -3 }), 'amount: This must be at least 0'],
  [(battle) => battle.takeBack(0.5), 'whole number'],
  [(battle) => playOut(battle, ['sargeant']), 'Did you mean “sergeant”?'],
  [({ position }) => oddsOf(position, { type: 'endTurn' }), 'Only a unit’s action'],
  [() => Battle.start(scenario, { d20: [21] }), 'd20[0]: This must be at most 20'],
  [() => Battle.start(scenario, { sead: 3 }), 'Did you mean “seed”?'],
  [() => Battle.start(data), 'await loadScenario'],
  [() => Battle.start(loadScenario('first-blood')), 'await loadScenario'],
])('%s throws an InputError, and changes nothing', (misuse, message) => {
  const battle = start();
  expect(() => misuse(battle)).toThrow(InputError);
  expect(() => misuse(battle)).toThrow(message);
  expect(battle.record.entries).toHaveLength(1);
});

test('what the rules forbid is an answer, and what they allow is kept', async () => {
  const battle = start();
  expect(refusalOf(battle.position, charge('a', 'b'))).toBeNull();
  expect(isRefusal(oddsOf(battle.position, charge('a', 'a')))).toBe(true);
  expect(battle.give(charge('b', 'a'))).toMatchObject({ kind: 'refused', refusal: { rule: 'turn-order' } });
  const melee = battle.give(charge('a', 'b')).events.find(({ type }) => type === 'melee');
  expect(melee.groups[0].strikes[0].die.face).toBe(7);
  battle.rule({ type: 'wound', unit: 'a', amount: 3 });
  expect(battle.takeBack(5)).toBe(2);
  expect(verifyRecord(await readRecord(writeRecord(battle.record))).ok).toBe(true);
});

test('a sample’s seed plays the same battle again', async () => {
  const { sides, meanOrders } = await simulate(scenario, { battles: 1, bots: ['random'] });
  const battle = Battle.start(scenario, { seed: sides[0].samples.typical.seed });
  playOut(battle, ['random']);
  expect(battle.record.entries).toHaveLength(meanOrders + 1);
});

test.each([
  [() => undefined, 'gave no order'],
  [async () => ({ type: 'endTurn' }), 'cannot be async'],
  [(position) => position.no.such, 'The bot “mine” failed'],
  [() => move('a', { advnce: 1 }), 'Did you mean “advance”?'],
  [() => move('a', { advance: 99 }), 'These steps cost 99"'],
])('a bot that answers %s is named', (choose, message) =>
  expect(() => playOut(start(), [{ name: 'mine', choose }])).toThrow(message),
);

test('an army is seated only if it fits', async () => {
  const host = await loadArmy('kingdoms-host');
  expect(seatArmy(scenario, 'south', host).players[0].units).toHaveLength(host.units.length);
  const small = await loadScenario({ ...data, table: { width: 40, depth: 36 } });
  expect(() => seatArmy(small, 'south', host)).toThrow('does not fit in its zone');
});
