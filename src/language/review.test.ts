import { expect, test } from 'vitest';
import { judgeAction } from '../rules/actions.ts';
import { isRefusal } from '../rules/refusal.ts';
import {
  attack,
  charge,
  END,
  farAway,
  fight,
  ledBy,
  move,
  pose,
  regroup,
  shoot,
  unit,
} from '../rules/testing/battle.ts';
import { batter, climb, FACE, siege } from '../rules/testing/siege.ts';
import { mistakeText } from './review.ts';

/** In English and Spanish, without the unit's name. */
function told({ battle: { position } }, order, measure = undefined) {
  if (order.unit) expect(judgeAction(position, order)).not.toSatisfy(isRefusal);
  const mistake = { round: 1, step: 1, order, better: order, chance: 0.4, betterChance: 0.6 };
  return ['en', 'es'].map((language) => mistakeText(language, position, mistake, measure).given[1].replace('Us: ', ''));
}

const us = (count, creature, more = {}, at = [36, 20, 0]) => unit('a', count, creature, at, { name: 'Us', ...more });
const orcs = (at, more = {}) => unit('b', 10, 'soldier', at, { name: 'Orcs', ...more });
const alone = (more = {}) => fight([us(10, 'soldier', more)], [farAway()]);

test.each([
  [[{ aboutFace: true }], 'about-face.', 'da media vuelta.'],
  [[{ aboutFace: true }, { advance: 2.84 }], 'about-face and advance 2.8".', 'da media vuelta y avanza 2,8".'],
  [[{ wheel: -30 }, { advance: 2 }], 'wheel left 30° and advance 2".', 'pivota 30° a la izquierda y avanza 2".'],
  [[{ wheel: 15 }, { advance: 0 }, { wheel: 15 }], 'wheel right 30°.', 'pivota 30° a la derecha.'],
  [
    [{ sidestep: 1 }, { sidestep: -0.5 }, { back: 1 }],
    'sidestep 1" to the right, sidestep 0.5" to the left and fall back 1".',
    'desplázate 1" a la derecha, desplázate 0,5" a la izquierda y retrocede 1".',
  ],
  [[{ advance: 0.01 }], 'stand fast.', 'mantén la posición.'],
])('a formed unit’s move is told step by step: %j', (steps, ...words) => {
  expect(told(alone(), move('a', ...steps))).toEqual(words);
});

test.each([
  [[0, 4, 0], 'advance 4".', 'avanza 4".'],
  [[0, -4, 0], 'fall back 4".', 'retrocede 4".'],
  [[-4, 0, 0], 'move 4" to the left.', 'muévete 4" a la izquierda.'],
  [[3, 4, 0], 'advance 5" diagonally right.', 'avanza 5" en diagonal a la derecha.'],
  [[-3, -4, 0], 'fall back 5" diagonally left.', 'retrocede 5" en diagonal a la izquierda.'],
  [[0, -4, 180], 'turn about and advance 4".', 'da media vuelta y avanza 4".'],
  [[0, 0, 300], 'turn left 60°.', 'gira 60° a la izquierda.'],
])('an unformed unit’s move is told from the way that it ends up facing: %j', ([east, north, facing], ...words) => {
  const game = fight([us(1, 'captain')], [farAway()]);
  const { centre, depth } = game.battle.position.units[0].space;
  const angle = (facing * Math.PI) / 180;
  const front = pose(
    centre.x + east + (Math.sin(angle) * depth) / 2,
    centre.y + north + (Math.cos(angle) * depth) / 2,
    facing,
  );
  expect(told(game, move('a', { to: front }))).toEqual(words);
});

test('lengths are in the reader’s units', () => {
  expect(told(alone(), move('a', { advance: 2 }), (inches) => `${inches * 2.5} cm`)[0]).toBe('advance 5 cm.');
});

test.each([
  ['steady', undefined, 'stand fast.', 'mantén la posición.'],
  ['steady', 90, 'turn right 90°.', 'gira 90° a la derecha.'],
  ['disordered', 180, 'regroup and turn about.', 'reorganízate y da media vuelta.'],
  ['routed', undefined, 'try to rally.', 'intenta reagruparte.'],
])('a regroup says what it is for: %s, facing %s', (morale, facing, ...words) => {
  expect(told(alone({ morale }), regroup('a', facing))).toEqual(words);
});

test('a fight says how it is reached, and where it lands', () => {
  expect(told(fight([us(10, 'soldier')], [orcs([36, 26, 0])]), charge('a', 'b', { offset: -1 }))).toEqual([
    'charge Orcs in the rear (1" left of centre).',
    'carga contra Orcs por la retaguardia (1" a la izquierda del centro).',
  ]);
  const near = fight([us(10, 'soldier')], [orcs([36, 23, 180])]);
  expect(told(near, attack('a', 'b', { steps: [{ advance: 1 }] }))[0]).toBe('advance 1" and attack Orcs.');
  const led = ledBy('captain', 'front');
  const locked = fight([us(9, 'soldier', led)], [orcs([36, 20, 180], led)]);
  expect(told(locked, attack('a', 'b', { duel: true }))[0]).toBe('attack Orcs, with a duel.');
  expect(told(locked, move('a', { back: 2 }))[0]).toBe('break off and fall back 2".');
});

test('a shot tells its steps, and a power its aim', () => {
  const facing = (...ours) => fight([us(...ours)], [orcs([36, 30, 180])]);
  const power = (name, aim) => ({ type: 'power', unit: 'a', power: name, ...aim });
  expect(told(facing(10, 'bowman'), shoot('a', 'b', { wheel: 10 }))[0]).toBe('wheel right 10° and shoot at Orcs.');
  expect(told(facing(1, 'witch'), power('Spark', { target: 'b' }))).toEqual([
    'use Spark on Orcs.',
    'usa Spark sobre Orcs.',
  ]);
  expect(told(facing(1, 'mage'), power(0, { at: { x: 36, y: 29.6 } }))[0]).toBe('use Fire at (36, 30).');
  const hurt = facing(10, 'soldier', ledBy('mage', 'front', { wounds: 5 }));
  expect(told(hurt, power('Mend', { target: 'a', commander: true }))[0]).toBe('use Mend on the commander of Us.');
});

test('commanders, walls and the end of a turn are told too', () => {
  const pair = fight([us(1, 'captain', {}, [36, 16, 0]), orcs([36, 20, 0])], [farAway()]);
  expect(told(pair, { type: 'join', unit: 'a', target: 'b', leads: 'front' })[0]).toBe(
    'join Orcs, to lead from the front.',
  );
  const leave = { type: 'leave', unit: 'a', at: pose(40, 19.6) };
  expect(told(alone(ledBy('captain')), leave)[0]).toBe('set the commander down at (40, 19).');
  const atWall = (count, creature, x) => siege([us(count, creature, {}, [x, FACE, 0])], [farAway()]);
  expect(told(atWall(10, 'soldier', 3), climb('a', 'wall-1'))[0]).toBe('go up the ladders onto Rampart 1.');
  expect(told(atWall(1, 'ram', 33), batter('a', 'gate'))).toEqual(['batter Gate.', 'bate Puerta.']);
  expect(told(alone(), END)).toEqual(['End the turn.', 'Termina el turno.']);
});
