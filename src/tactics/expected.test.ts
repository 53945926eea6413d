import { expect, it } from 'vitest';
import { judgeAction } from '../rules/actions.ts';
import { unitOf } from '../rules/position.ts';
import { charge, EVERY_BLOW, fight, ledBy, shoot, unit } from '../rules/testing/battle.ts';
import { meanHarm, meleeDamage, shotDamage } from './expected.ts';
import { oddsOfPlan } from './odds.ts';

const facing = (ours, count, theirs, more = {}, rules = {}) =>
  fight([unit('a', count, ours, [36, 20, 0], more)], [unit('b', 20, theirs, [36, 26, 180])], [], {
    rules: { ...EVERY_BLOW, ...rules },
  }).battle.position;

it.each([
  ['dice against damage reduction', facing('swordsman', 20, 'golem')],
  ['lances', facing('lancer', 6, 'soldier')],
  ['two ranks and a commander', facing('pikeman', 19, 'soldier', ledBy('captain', 'front'))],
  [
    'other criticals',
    facing('swordsman', 20, 'golem', {}, { criticalFrom: 18, criticalMultiplier: 3, leastDamage: 4 }),
  ],
])('the quick means of a charge agree with the exact odds: %s', (_, position) => {
  const plan = judgeAction(position, charge('a', 'b'));
  const exact = oddsOfPlan(position, plan).meanDamage;
  expect(exact).toBeGreaterThan(0);
  expect(meanHarm(plan.melee.attackers, 'troops', position.rules)).toBeCloseTo(exact, 9);
  expect(meleeDamage(unitOf(position, 'a'), unitOf(position, 'b'), 'front', 'charge', position.rules)).toBeCloseTo(
    exact,
    9,
  );
});

it.each(['ranger', 'peltast'])('the quick mean of a volley agrees with the exact odds: %s', (shooter) => {
  const position = facing(shooter, 10, 'soldier');
  const exact = oddsOfPlan(position, judgeAction(position, shoot('a', 'b'))).meanDamage;
  expect(shotDamage(unitOf(position, 'a'), unitOf(position, 'b'), 6, {}, position.rules)).toBeCloseTo(exact, 9);
});
