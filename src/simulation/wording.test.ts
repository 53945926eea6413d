import { expect, test } from 'vitest';
import { lengthText, meanText, shareText } from './wording.ts';

test.each([
  [4, 7, '57%'],
  [571, 1000, '57%'],
  [5714, 10_000, '57.1%'],
  [0, 1000, '0%'],
  [1, 1000, '<1%'],
  [999, 1000, '>99%'],
  [7, 7, '100%'],
  [1, 100_000, '<0.1%'],
])('%i wins in %i battles are %s', (wins, battles, text) => {
  expect(shareText('en', wins / battles, battles)).toBe(text);
});

test('a mean of a few battles has no decimals', () => {
  expect([meanText('es', 37 / 7, 7), meanText('es', 5.27, 100)]).toEqual(['5', '5,3']);
});

test('the round limit is mentioned only if a battle reached it', () => {
  expect([0, 25].map((roundLimit) => lengthText('en', { meanRounds: 6, roundLimit, battles: 100 }))).toEqual([
    'A battle lasts 6 rounds on average.',
    'A battle lasts 6 rounds on average, and 25% reach the round limit.',
  ]);
});
