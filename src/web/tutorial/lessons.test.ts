import { expect, test } from 'vitest';
import { scenarioProblems } from '../../formats/scenario.ts';
import type { Order } from '../../rules/orders.ts';
import { refusalOf } from '../../rules/referee.ts';
import { COMPUTER } from '../game/testing/games.ts';
import { isLearnt, lessonGame } from './lesson-game.ts';
import { LESSONS, type Lesson } from './lessons.ts';

const ANSWERS: Order[] = [
  { type: 'move', unit: 'spearmen', steps: [{ wheel: 20 }, { advance: 4 }] },
  { type: 'shoot', unit: 'archers', target: 'goblins' },
  { type: 'charge', unit: 'knights', target: 'orcs' },
  { type: 'regroup', unit: 'pikemen' },
];
const gameOf = (index: number, seed = '1') => lessonGame(LESSONS[index] as Lesson, COMPUTER, seed);

test('every lesson is a legal scenario', () => {
  expect(LESSONS.flatMap(({ scenario }) => scenarioProblems(scenario))).toEqual([]);
});

test.each(ANSWERS.map((order, index) => [index, order] as const))(
  'drill %i is learnt by what the coach asks, and unlearnt by an undo',
  async (index, order) => {
    const [lesson, game] = [LESSONS[index] as Lesson, gameOf(index)];
    expect(isLearnt(lesson, game)).toBe(false);
    expect((await game.give(order)).kind).toBe('done');
    expect(isLearnt(lesson, game)).toBe(true);
    await game.undo();
    expect(isLearnt(lesson, game)).toBe(false);
    game.close();
  },
);

test('what the coach says is so: the wolves are hidden, and the charge meets a flank', async () => {
  expect(refusalOf(gameOf(1).position.value, { type: 'shoot', unit: 'archers', target: 'wolves' })?.rule).toBe('sight');
  const outcome = await gameOf(2).give(ANSWERS[2] as Order);
  expect(outcome.kind === 'done' && outcome.events).toContainEqual(
    expect.objectContaining({ type: 'melee', face: 'flank' }),
  );
});

test('the closing battle is short, and a beginner’s play nearly always wins it', async () => {
  const games = Array.from({ length: 10 }, (_, seed) => gameOf(4, String(seed)));
  for (const game of games) await game.finish();
  const ends = games.map((game) => game.position.value);
  expect(ends.filter(({ result }) => result?.winner === 'south').length).toBeGreaterThanOrEqual(8);
  expect(ends.reduce((sum, { round }) => sum + round, 0) / ends.length).toBeLessThan(5);
});
