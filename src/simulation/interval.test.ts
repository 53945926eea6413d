import { expect, test } from 'vitest';
import { differenceOf, shareOf } from './interval.ts';

const bounds = ({ low, high }) => [low, high].map((bound) => Number(bound.toFixed(4)));

test.each([
  [81, 263, [0.2553, 0.3662]],
  [15, 148, [0.0624, 0.1605]],
  [0, 20, [0, 0.1611]],
  [1, 29, [0.0061, 0.1718]],
  [20, 20, [0.8389, 1]],
  [0, 0, [0, 1]],
])('%i of %i has a Wilson interval of %j', (count, trials, expected) => {
  expect(bounds(shareOf(count, trials))).toEqual(expected);
});

test('a difference joins the two intervals', () => {
  expect(bounds(differenceOf(shareOf(48, 80), shareOf(56, 70)))).toEqual([0.0524, 0.3339]);
  expect(bounds(differenceOf(shareOf(0, 20), shareOf(0, 10)))).toEqual([-0.1611, 0.2775]);
});

test.each([0.05, 0.3, 0.5, 0.9])('the interval holds a true share of %d about 95 times in 100', (truth) => {
  const trials = 200;
  let chance = (1 - truth) ** trials;
  let covered = 0;
  for (let count = 0; count <= trials; count++) {
    const { low, high } = shareOf(count, trials);
    if (low <= truth && truth <= high) covered += chance;
    chance *= ((trials - count) / (count + 1)) * (truth / (1 - truth));
  }
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.97);
});
