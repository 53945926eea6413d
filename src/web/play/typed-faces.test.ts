import { expect, test } from 'vitest';
import { Battle } from '../../rules/battle.ts';
import { giveOrder } from '../../rules/referee.ts';
import { SHOOT, SKIRMISH } from '../game/testing/games.ts';
import { nextRoll, type Rolling, withTheRest, withTyped } from './typed-faces.ts';

const { position } = Battle.start(SKIRMISH, { d20: [20, 1] });
const rolling: Rolling = { position, attempt: (dice) => giveOrder(position, SHOOT, dice) };

test('a hit asks for its damage die before the next attack', () => {
  expect(withTyped(rolling, [2], ' 3,19 ')).toEqual({ kind: 'faces', faces: [2, 3, 19] });
  expect(nextRoll(rolling, [2, 3, 19])).toMatchObject({ sides: 8, purpose: 'damage' });
});

test.each([
  ['19 9', { kind: 'not-a-face', face: '9', sides: 8 }],
  ['0', { kind: 'not-a-face', face: '0', sides: 20 }],
  ['1.5', { kind: 'not-a-face', face: '1.5', sides: 20 }],
  ['1 1 1 1 1 7 8', { kind: 'too-many', extra: '7 8' }],
])('“%s” is refused', (line, why) => {
  expect(withTyped(rolling, [], line)).toEqual(why);
});

test('rolling the rest keeps what was typed', () => {
  expect(withTheRest(rolling, [19], () => 2)).toEqual([19, 2, 2, 2, 2, 2]);
});
