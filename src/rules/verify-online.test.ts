import { expect, test } from 'vitest';
import { commitmentOf } from '../dice/provable.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import { Battle } from './battle.ts';
import { charge, file, NO_BESTIARY, unit } from './testing/battle.ts';
import { verifyRecord } from './verify.ts';

const SOUTH = [unit('a', 20, 'zealot', [20, 20]), unit('a2', 5, 'zealot', [50, 10]), unit('a3', 5, 'zealot', [60, 10])];
const NORTH = [
  unit('b', 20, 'zealot', [20, 28, 180]),
  unit('b2', 5, 'zealot', [50, 40, 180]),
  unit('b3', 5, 'zealot', [60, 40, 180]),
];
const { value: scenario } = scenarioFrom(file(SOUTH, NORTH), NO_BESTIARY);
const DICE = { kind: 'provable', commitment: commitmentOf('s'), nonces: ['1', '2'], secret: 's' };

/** The fault of an online record in which these things were done. `me` is the first to act. */
function faultAfter(play, dice = {}) {
  const battle = Battle.startWith(scenario, DICE);
  const [me, you] = battle.position.order;
  const [mine, yours] = me === 'south' ? 'ab' : 'ba';
  const give = (order, by) => expect(battle.give(order, { by }).kind).toBe('done');
  const step = (id) => give({ type: 'move', unit: id, steps: [{ advance: 1 }] });
  play({ battle, me, you, mine, yours, give, step });
  return verifyRecord({ ...battle.record, dice: { ...DICE, ...dice } }).fault?.kind;
}

test('a player may take back their own moves, one at a time, and concede', () => {
  const honest = ({ battle, me, you, mine, give, step }) => {
    step(`${mine}2`);
    step(`${mine}3`);
    battle.takeBack(1, me);
    battle.takeBack(1, me);
    give({ type: 'concede' }, you);
  };
  expect(faultAfter(honest)).toBeUndefined();
});

test.each(
  Object.entries({
    'a ruling': ({ battle, yours }) => battle.rule({ type: 'remove', unit: yours }),
    'an order that rolled, taken back': ({ battle, me, mine, yours, give }) => {
      give(charge(mine, yours));
      battle.takeBack(1, me);
      give({ type: 'concede' }, me);
    },
    'another’s move, taken back': ({ battle, you, mine, step }) => {
      step(mine);
      battle.takeBack(1, you);
    },
    'a concession, taken back': ({ battle, me, give }) => {
      give({ type: 'concede' }, me);
      battle.takeBack(1, me);
    },
    'an order taken back after the other player acted': ({ battle, me, you, yours, give, step }) => {
      give({ type: 'endTurn' });
      step(yours);
      battle.takeBack(1, you);
      battle.takeBack(1, me);
    },
  }),
)('%s could not have happened online', (_, forge) => expect(faultAfter(forge)).toBe('online'));

test('every seat has a nonce', () => {
  expect(faultAfter(() => {}, { nonces: ['1'], secret: undefined })).toBe('online');
});

test('the secret may be withheld only until the end', () => {
  expect(faultAfter(({ mine, yours, give }) => give(charge(mine, yours)), { secret: undefined })).toBeUndefined();
  expect(faultAfter(({ give }) => give({ type: 'concede' }), { secret: undefined })).toBe('secret');
});
