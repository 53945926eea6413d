import { expect, test } from 'vitest';
import { charge, farAway, fight, move, shoot, unit } from '../rules/testing/battle.ts';
import { aimText } from './aims.ts';
import { logLines } from './log.ts';
import type { Measure } from './names.ts';
import { refusalText } from './refusals.ts';

const centimetres: Measure = (inches, places) => `${Number((inches * 2.54).toFixed(places))} cm`;

test('the log writes lengths by the measure that it is given, and says what a wounded figure has left', () => {
  const game = fight([unit('bow', 1, 'warden', [30, 10, 0])], [unit('foe', 3, 'lancer', [30, 25, 180])], [15]);
  const start = game.battle.position;
  const events = game.play(shoot('bow', 'foe', { to: { x: 30, y: 15, facing: 0 } }));
  const lines = (measure?: Measure) => logLines('en', start, events, measure).map(({ text }) => text);
  expect(lines().slice(0, 3)).toEqual([
    'Warden: moved 5".',
    expect.stringContaining(', at 10".'),
    expect.stringContaining(': one figure is down to 8 of 15 hit points.'),
  ]);
  expect(lines(centimetres).slice(0, 2)).toEqual(['Warden: moved 12.7 cm.', expect.stringContaining(', at 25.4 cm.')]);
});

test.each([
  [charge('foot', 'foe'), 'La unidad puede cargar a 30.48 cm y la distancia es de 50.8 cm.'],
  [move('foot', { advance: 10 }), 'Estos pasos cuestan 25.4 cm y la unidad tiene 22.86 cm.'],
])('a refusal writes lengths by the measure that it is given', (order, text) => {
  const { battle } = fight([unit('foot', 10, 'soldier', [30, 10, 0])], [unit('foe', 10, 'soldier', [30, 30, 180])]);
  expect(refusalText('es', battle.give(order).refusal, battle.position, centimetres)).toBe(text);
});

test('an aim names its defender, and measures the reach of a marker', () => {
  const of = (victory: object) => fight([unit('a', 5, 'soldier', [9, 9, 0])], [farAway()], [], { victory }).battle;
  const aim = (victory: object) => aimText('en', of(victory).position.scenario, centimetres);
  expect(aim({ kind: 'hold', defender: 'north', rounds: 6 })).toBe(
    'The defending side (North) must keep more than 50% of its strength until round 6 ends.',
  );
  expect(aim({ kind: 'objectives', markers: [[36, 24]], target: 4 })).toContain('within 7.6 cm of it; the first to 4');
});
