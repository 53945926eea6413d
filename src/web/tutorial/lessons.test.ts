import { expect, test } from 'vitest';
import { scenarioProblems } from '../../formats/scenario.ts';
import type { Action, Order } from '../../rules/orders.ts';
import { refusalOf } from '../../rules/referee.ts';
import { oddsOfPlan } from '../../tactics/odds.ts';
import { contactOption, optionFor } from '../../tactics/options.ts';
import { COMPUTER } from '../game/testing/games.ts';
import { isAstray, isLearnt, lessonGame } from './lesson-game.ts';
import { LESSONS, type Lesson } from './lessons.ts';

const advance = (unit: string): Order => ({ type: 'move', unit, steps: [{ advance: 4 }] });
const FIREBALL = { type: 'power', unit: 'mage', power: 'Fireball' } as const;
const ANSWERS: Order[][] = [
  [{ type: 'move', unit: 'spearmen', steps: [{ wheel: 20 }, { advance: 4 }] }],
  [{ type: 'shoot', unit: 'archers', target: 'goblins' }],
  [{ type: 'charge', unit: 'knights', target: 'orcs' }],
  [{ type: 'regroup', unit: 'pikemen', facing: 345 }],
  ['left', 'centre', 'right'].map(advance),
  [{ type: 'charge', unit: 'block', target: 'orcs' }],
  [{ type: 'shoot', unit: 'slingers', target: 'skeletons' }],
  [{ ...FIREBALL, target: 'orcs' }],
];
const DRILLS = ANSWERS.map((_, index) => index);
const gameOf = (index: number, seed = '1') => lessonGame(LESSONS[index] as Lesson, COMPUTER, seed);

function planOf(index: number, order: Action) {
  const position = gameOf(index).position.value;
  const { plan, refusal } = order.type === 'charge' ? contactOption(position, order) : optionFor(position, order);
  expect(refusal).toBeUndefined();
  return { plan, odds: oddsOfPlan(position, plan) };
}

test('every lesson is a legal scenario', () => {
  expect(LESSONS.flatMap(({ scenario }) => scenarioProblems(scenario))).toEqual([]);
  expect(LESSONS).toHaveLength(DRILLS.length + 1);
});

test.each(DRILLS)('drill %i is learnt by what the coach asks, and unlearnt by an undo', async (index) => {
  const [lesson, game] = [LESSONS[index] as Lesson, gameOf(index)];
  for (const order of ANSWERS[index] ?? []) {
    expect([isLearnt(lesson, game), isAstray(lesson, game)]).toEqual([false, false]);
    expect((await game.give(order)).kind).toBe('done');
  }
  expect([isLearnt(lesson, game), isAstray(lesson, game)]).toEqual([true, false]);
  await game.undo();
  expect(isLearnt(lesson, game)).toBe(false);
  game.close();
});

test.each(DRILLS)('in drill %i the coach speaks up when the orders go on something else', async (index) => {
  const [lesson, game] = [LESSONS[index] as Lesson, gameOf(index)];
  for (const unit of lesson.units) await game.give({ type: 'move', unit });
  expect(isAstray(lesson, game)).toBe(true);
  await game.undo();
  expect(isAstray(lesson, game)).toBe(false);
  game.close();
});

test('what the coach says is so', () => {
  expect(refusalOf(gameOf(1).position.value, { type: 'shoot', unit: 'archers', target: 'wolves' })?.rule).toBe('sight');
  expect(planOf(2, { type: 'charge', unit: 'knights', target: 'orcs' }).plan.melee.facts.against).toBe('flank');
  expect(planOf(5, { type: 'charge', unit: 'block', target: 'pikes' }).plan.bracing.unit.id).toBe('pikes');
  const { bracing, melee } = planOf(5, { type: 'charge', unit: 'block', target: 'orcs' }).plan;
  expect(bracing).toBeFalsy();
  expect(melee.attackers.some(({ manner }) => manner === 'support')).toBe(true);
  const [bones, flesh] = ['skeletons', 'zombies'].map((target) =>
    planOf(6, { type: 'shoot', unit: 'slingers', target }),
  );
  expect(bones.odds.meanDamage).toBeGreaterThan(2 * flesh.odds.meanDamage);
  expect(planOf(7, { ...FIREBALL, target: 'hounds' }).odds.meanDamage).toBe(0);
});

test('the closing battle is short, and a beginner’s play nearly always wins it', async () => {
  const games = Array.from({ length: 10 }, (_, seed) => gameOf(DRILLS.length, String(seed)));
  for (const game of games) await game.finish();
  const ends = games.map((game) => game.position.value);
  expect(ends.filter(({ result }) => result?.winner === 'south').length).toBeGreaterThanOrEqual(8);
  expect(ends.reduce((sum, { round }) => sum + round, 0) / ends.length).toBeLessThan(5);
});
