import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { unitOf } from '../../rules/position.ts';
import { charge, fight, move, unit } from '../../rules/testing/battle.ts';
import { Director } from './director.ts';
import { historyOf } from './history.ts';
import { gameOf } from './testing/screen.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 16));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function directed(pace = 1) {
  const south = [unit('a', 20, 'soldier', [30, 14, 0]), unit('b', 20, 'soldier', [10, 14, 0])];
  const game = gameOf(fight(south, [unit('z', 20, 'soldier', [30, 22, 180])], [19, 19, 1, 1, 1]).battle);
  const director = new Director(game, () => pace);
  director.start();
  return { game, director, figures: () => unitOf(director.position.value, 'z').figures };
}

it('shows the charge before its casualties, and keeps the computer waiting until it has', async () => {
  const { game, director, figures } = directed();
  await game.give(charge('a', 'z'));
  const idle = vi.fn();
  director.idle().then(idle);
  await vi.advanceTimersByTimeAsync(100);
  expect([director.lifted.value, figures(), idle.mock.calls.length]).toEqual(['a', 20, 0]);
  await vi.advanceTimersByTimeAsync(5000);
  expect([director.lifted.value, figures(), idle.mock.calls.length]).toEqual([undefined, 18, 1]);
  expect(director.position.value).toBe(game.position.value);
  expect(director.beats.value).toEqual([]);
});

it('passes over older plays rather than fall far behind', async () => {
  const { game, director, figures } = directed();
  await game.give(charge('a', 'z'));
  await game.give(move('b', { advance: 2 }));
  expect(figures()).toBe(20);
  await game.give({ type: 'regroup', unit: 'z' });
  expect([director.told.value, figures(), director.busy.value]).toEqual([3, 18, true]);
});

it('shows the result at once when animation is off', async () => {
  const { game, director, figures } = directed(0);
  await game.give(charge('a', 'z'));
  expect([director.busy.value, figures()]).toEqual([false, 18]);
});

it('drops what it was showing when that is taken back, and the history marks it', async () => {
  const { game, director, figures } = directed();
  const history = historyOf(game.position.value.scenario, game.entries, director.told);
  await game.give(charge('a', 'z'));
  await game.undo();
  await game.give(move('b', { advance: 2 }));
  await vi.advanceTimersByTimeAsync(5000);
  expect(figures()).toBe(20);
  expect(history.chapters.value.map(({ takenBack }) => takenBack)).toEqual([false, true, false, false]);
  expect(history.chapters.value.at(-1).after.units).toEqual(game.position.value.units);
});
