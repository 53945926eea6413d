import { expect, test } from 'vitest';
import { charge, END, fight, file, move, table, times, unit } from './testing/battle.ts';

const line = (prefix, units, y, facing) =>
  Array.from({ length: units }, (_, index) => unit(`${prefix}${index}`, 5, 'soldier', [10 + 6 * index, y, facing]));
const step = (id) => move(id, { advance: 1 });

test('ties roll again among themselves, highest tie first', () => {
  const players = ['a', 'b', 'c', 'd'].map((id, seat) => ({ id, units: line(id, 1, 10 + 8 * seat, 0) }));
  const game = table(file([], [], { players }), { initiative: [4, 15, 4, 15, 7, 7, 2, 9, 20, 1] });
  expect(game.state.order).toEqual(['d', 'b', 'a', 'c']);
});

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [7, 3],
])('%i units make %i phases', (units, phases) => {
  expect(fight(line('a', 2, 10, 0).slice(0, units), line('b', units, 40, 180)).state.phases).toBe(phases);
});

test('the turn passes after three, and no unit acts twice in a round', () => {
  const game = fight(line('a', 5, 10, 0), line('b', 1, 40, 180));
  expect(game.refusal(step('b0'))).toBe('not-your-turn');
  game.play(step('a0'), step('a1'), step('a2'));
  expect(game.refusal(step('a3'))).toBe('not-your-turn');
  game.play(step('b0'));
  expect(game.state).toMatchObject({ phase: 2, toAct: 'south' });
  expect(game.refusal(step('a0'))).toBe('already-activated');
  game.play(step('a3'), END);
  expect(game.state).toMatchObject({ round: 2, phase: 1, units: { a0: { activated: false }, a4: { at: { y: 10 } } } });
});

test('regeneration takes wounds off at the start of each round', () => {
  const game = fight(
    [unit('a', 20, 'soldier', [36, 20])],
    [unit('b', 3, 'troll', [36, 28, 180])],
    [...times(3, 10), 1, 1],
  );
  game.play(charge('a', 'b'));
  expect(game.units.b.wounds).toBe(15);
  game.play(END);
  expect(game.units.b.wounds).toBe(10);
});
