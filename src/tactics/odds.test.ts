import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS } from '../bots/index.ts';
import { seededDice, seededStream } from '../dice/seeded.ts';
import { carryOut, judgeAction } from '../rules/actions.ts';
import { Battle } from '../rules/battle.ts';
import { unitOf } from '../rules/position.ts';
import { runFrom } from '../rules/run.ts';
import { attack, CREATURES, charge, farAway, fight, regroup, unit } from '../rules/testing/battle.ts';
import { randomScenario } from '../rules/testing/random-scenario.ts';
import { oddsOf } from './odds.ts';

const ROLLS = 400;

/** Within four and a half standard errors, which chance passes about once in 150,000. */
function expectShare(count, chance, what) {
  expect(Math.abs(count / ROLLS - chance), what).toBeLessThanOrEqual(
    4.5 * Math.sqrt(Math.max(0, chance * (1 - chance)) / ROLLS) + 2 / ROLLS,
  );
}

function compareWithDice(position, order, odds, seed) {
  const plan = judgeAction(position, order);
  const dice = seededDice(seed);
  const results = Array.from({ length: ROLLS }, () => {
    const run = runFrom(position, dice);
    carryOut(run, plan);
    const lost = run.events.find(({ type, unit: id }) => type === 'casualties' && id === odds.unit)?.lost ?? 0;
    const { morale, status } = unitOf(run.position, odds.unit);
    return { lost, state: status === 'destroyed' ? status : morale };
  });
  expect(odds.figuresLost.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  for (const [lost, chance] of odds.figuresLost.entries())
    expectShare(results.filter((each) => each.lost === lost).length, chance, `${lost} lost`);
  if (odds.others.length > 0) return;
  for (const state of ['disordered', 'routed', 'destroyed'])
    expectShare(results.filter((each) => each.state === state).length, odds[state], state);
}

test('exact odds agree with rolled orders of every kind', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(fc.nat().map(String), (seed) => {
      const battle = Battle.start(randomScenario(seed), { seed });
      const chance = seededStream(seed);
      while (battle.position.toAct !== null) {
        const { position } = battle;
        const order = chance.pick([BOTS.random, BOTS.sergeant]).choose(position, chance);
        const odds = position.stage === 'activation' && order.unit ? oddsOf(position, order) : undefined;
        const isChancy = odds && (odds.meanDamage > 0 || (odds.routed > 0 && odds.routed < 1));
        if (isChancy && (!kinds.has(order.type) || chance.integer(0, 3) === 0)) {
          compareWithDice(position, order, odds, seed);
          kinds.add(order.type);
        }
        battle.give(order);
      }
    }),
    { seed: 5, numRuns: 30, endOnFailure: true },
  );
  expect([...kinds].sort()).toEqual(['attack', 'charge', 'move', 'power', 'regroup', 'shoot']);
});

test('one attack, worked by hand', () => {
  const { position } = fight(
    [unit('a', 1, 'captain', [36, 20])],
    [unit('b', 2, 'golem', [36, 28, 180], { wounds: 4 })],
  ).battle;
  // +9 against AC 15 hits on 6 to 19 for 7, which fells nobody, and on 20 for 17, which fells one.
  expect(oddsOf(position, charge('a', 'b'))).toMatchObject({
    attacks: 1,
    meanDamage: expect.closeTo(0.7 * 7 + 0.05 * 17),
    figuresLost: [expect.closeTo(0.95), 0.05, 0],
  });
});

test('a rally has odds too', () => {
  const { position } = fight([unit('a', 10, 'soldier', [36, 30], { morale: 'routed' })], [farAway()]).battle;
  expect(oddsOf(position, regroup('a'))).toMatchObject({ disordered: 0.4, routed: 0.6 });
});

test('odds hold at the limits of attacks, dice and hit points', () => {
  const giant = { ...CREATURES.pikeman, hp: 10_000, melee: Array(20).fill({ bonus: 0, damage: '100d100' }) };
  const { position } = fight([unit('a', 10, 'giant', [36, 28])], [unit('b', 10, 'giant', [36, 28, 180])], [], {
    creatures: { giant },
  }).battle;
  const odds = oddsOf(position, attack('a', 'b'));
  expect([odds.attacks, odds.meanDamage, odds.figuresLost.at(-1)]).toEqual([
    200,
    expect.closeTo(200 * 0.45 * 5050, 3),
    expect.closeTo(1, 9),
  ]);
});

test('a blast’s odds are about the unit that it is aimed at', () => {
  const north = [unit('b', 25, 'soldier', [36, 24, 180]), unit('c', 1, 'troll', [36, 22, 180])];
  const { position } = fight([unit('m', 1, 'mage', [36, 20.5])], north).battle;
  const odds = oddsOf(position, { type: 'power', unit: 'm', power: 'Frost', target: 'c' });
  expect([odds.unit, odds.others[0].unit]).toEqual(['c', 'b']);
  expect(odds.meanDamage).toBeLessThan(odds.others[0].meanDamage);
});

test('breaking off from two enemies has exact odds', () => {
  const north = [unit('b', 20, 'soldier', [36, 20, 180]), unit('c', 5, 'soldier', [38.5, 13.6, 270])];
  const { position } = fight([unit('a', 20, 'soldier', [36, 20])], north).battle;
  const order = { type: 'move', unit: 'a', steps: [{ sidestep: -2 }, { back: 2 }] };
  compareWithDice(position, order, oddsOf(position, order), 'parting');
});
