import { expect, test } from 'vitest';
import { Battle } from '../../rules/battle.ts';
import { giveOrder } from '../../rules/referee.ts';
import { SHOOT, SKIRMISH } from '../game/testing/games.ts';
import { handfulAfter, inHandfuls, inRulesOrder } from './handfuls.ts';
import { nextRoll, type Rolling } from './typed-faces.ts';

const { position } = Battle.start(SKIRMISH, { d20: [20, 1] });
const rolling: Rolling = { position, attempt: (dice) => giveOrder(position, SHOOT, dice) };

test.each([
  [[], 20, 5],
  [[19, 3], 20, 3],
  [[19, 3, 2, 18, 4], 8, 2],
])('after %j a d%d is asked for, %d times', (faces, sides, count) => {
  const thrown = inHandfuls(rolling);
  expect([nextRoll(thrown, faces)?.sides, handfulAfter(thrown, faces)]).toEqual([sides, count]);
});

test('each hit takes the next damage die', () => {
  expect(inRulesOrder(rolling, [19, 3, 2, 18, 4, 7, 1])).toEqual([19, 7, 3, 2, 18, 1, 4]);
});
