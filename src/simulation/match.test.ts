import { expect, it } from 'vitest';
import { BOTS } from '../bots/index.ts';
import { seededStream } from '../dice/seeded.ts';
import { file, scenarioOf, unit } from '../rules/testing/battle.ts';
import { playMatch, verdictOf } from './match.ts';

const army = (side) => [unit(`${side}-foot`, 20, 'soldier'), unit(`${side}-horse`, 6, 'lancer')];
const ground = scenarioOf(file(army('s'), army('n'), { deployment: 'zones', victory: { kind: 'break' } }));

it('stops as soon as one bot is clearly the stronger', () => {
  const match = playMatch(() => ground, BOTS.random, BOTS.sergeant, { battles: 200 });
  expect(match.stronger).toBe('second');
  expect(match.battles).toBeLessThan(60);
  expect(match.lead).toBeLessThan(0);
});

it('pairs its seeds, so that a bot against itself is exactly even', () => {
  const match = playMatch(() => ground, BOTS.sergeant, BOTS.sergeant, { battles: 20 });
  expect(match).toMatchObject({ battles: 20, stronger: null, lead: 0 });
  expect(match.wins.share * 20).toBe(match.losses);
});

it('seldom gives a verdict between equals, though it looks after every pair', () => {
  const chance = seededStream('equals');
  let verdicts = 0;
  for (let match = 0; match < 1000; match++) {
    const swept = [0, 0];
    while (swept[0] + swept[1] < 100 && !verdictOf(...swept)) swept[chance.integer(0, 1)]++;
    if (verdictOf(...swept)) verdicts++;
  }
  expect(verdicts).toBeLessThan(30);
});
