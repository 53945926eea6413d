import { describe, expect, test } from 'vitest';
import { convolve, distributionOfDice, expectation, repeated } from './distribution.ts';
import { expressionOf, parseExpression } from './expression.ts';
import { convolveLong } from './fourier.ts';
import { provableDice } from './provable.ts';
import { seededDice } from './seeded.ts';

test.each([
  ['2d6+3', [6, 6], 3],
  [' D8 − 1 ', [8], -1],
  ['1d4+1d6+2-1', [4, 6], 1],
  ['10', [], 10],
])('reads %s', (text, dice, flat) => expect(parseExpression(text)).toEqual({ dice, flat }));

test.each(['', 'd', '2d', '1 2', '0d6', '-1d6', '1d6-1d4', '101d6', '60d6+41d4', '1d101', '1d6x2', '99999'])(
  'refuses “%s”',
  (text) => {
    expect(parseExpression(text)).toBeUndefined();
  },
);

describe.each([
  ['seeded', (seed) => seededDice(seed)],
  ['provable', (seed) => provableDice(seed, ['a', 'b'])],
])('%s dice', (_, make) => {
  /** With 19 degrees of freedom, fair dice pass 43.8 one time in a thousand. */
  const chiSquared = (faces) =>
    Array.from(
      { length: 20 },
      (_, index) => faces.filter((face) => face === index + 1).length - faces.length / 20,
    ).reduce((sum, off) => sum + (off * off) / (faces.length / 20), 0);

  test('are fair along one stream, and in the first roll of neighbouring seeds', () => {
    const dice = make('1');
    expect(chiSquared(Array.from({ length: 20_000 }, () => dice.roll(20).face))).toBeLessThan(43.8);
    const firsts = Array.from({ length: 2000 }, (_, seed) => make(String(seed)).roll(20).face);
    expect(chiSquared(firsts)).toBeLessThan(43.8);
    expect(chiSquared(firsts.slice(1).map((face, index) => ((face - firsts[index] + 20) % 20) + 1))).toBeLessThan(43.8);
  });
});

test('distributions are exact, and a cap gathers the tail', () => {
  const two = distributionOfDice(expressionOf('2d6'));
  expect([...two].map((chance) => Math.round(chance * 36))).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(expectation(repeated(two, 5, 1000))).toBeCloseTo(35, 10);
  expect(repeated(Float64Array.of(0.5, 0.5), 3, 2)).toEqual(Float64Array.of(0.125, 0.375, 0.5));
});

test('the Fourier transform gives what multiplying out gives', () => {
  const [a, b] = ['7d20', '3d100'].map((text) => distributionOfDice(expressionOf(text)));
  const slow = convolve(a, b, 10_000);
  expect(Math.max(...convolveLong(a, b).map((chance, value) => Math.abs(chance - slow[value])))).toBeLessThan(1e-15);
});
