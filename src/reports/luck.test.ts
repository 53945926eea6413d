import { expect, test } from 'vitest';
import { BESTIARY } from '../armies/index.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import { Battle } from '../rules/battle.ts';
import { fortuneOf, luckOf, strengthByRound } from './luck.ts';

const soldier = {
  name: 'Soldier',
  size: 'medium',
  level: 1,
  ac: 15,
  hp: 5,
  speed: 6,
  points: 1,
  melee: [{ bonus: 2, damage: '5' }],
};

/** Five attacks that hit on 11 kill three of ten; the seven left fail a save that needs 14. */
function fought() {
  const line = (id: string, facing: number) => ({
    id,
    units: [{ id: `${id}-line`, creature: 'soldier', count: 10, at: { x: 30, y: 20, facing } }],
  });
  const data = {
    format: 'hueste/scenario@1',
    deployment: 'free',
    creatures: { soldier },
    rules: { supportingAttacks: 0 },
    players: [line('south', 0), line('north', 180)],
  };
  const reading = scenarioFrom(data, BESTIARY);
  if (!reading.ok) throw new Error(reading.problems[0]?.message.en);
  const battle = Battle.start(reading.value, { d20: [20, 1, 11, 12, 12, 10, 1, 13] });
  battle.give({ type: 'attack', unit: 'south-line', target: 'north-line' });
  return battle;
}

test('luck sets each side’s hits and saves against their chances', () => {
  const [south, north] = luckOf(fought().record);
  expect(south?.attacks).toEqual({ rolled: 5, succeeded: 3, expected: 2.5, variance: 1.25 });
  expect(south?.faces[11]).toBe(2);
  expect(north?.saves).toMatchObject({ rolled: 1, succeeded: 0, expected: 0.35 });
  expect(south && fortuneOf(south)).toBeCloseTo(0.5 / Math.sqrt(1.25));
  expect(north && fortuneOf(north)).toBeLessThan(0);
});

test('rolls that were taken back count for nothing', () => {
  const battle = fought();
  battle.takeBack();
  expect(luckOf(battle.record).map(fortuneOf)).toEqual([0, 0]);
});

test('strength is measured before the first round and after each', () => {
  expect(strengthByRound(fought().record)).toEqual([
    [1, 1],
    [1, 0.7],
  ]);
});
