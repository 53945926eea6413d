import { expect, test } from 'vitest';
import { distance } from '../geometry/point.ts';
import { planMove } from '../tactics/planner.ts';
import { eyeOf } from './arcs.ts';
import { Battle } from './battle.ts';
import { refusalOf } from './referee.ts';
import { moveAllowance } from './steps.ts';
import { attack, charge, END, farAway, file, move, regroup, scenarioOf, unit } from './testing/battle.ts';

// What the published rules say of play, shown with equal troops and seeded dice.

const FIGHTS = 500;

/** Each unit charges if it may, else attacks, until one routs or dies. With `first`, only that unit charges. */
function fights(south, north, first) {
  const scenario = scenarioOf(
    file([unit('a', 20, 'swordsman', ...south)], [unit('b', 20, 'swordsman', ...north)], {
      victory: { kind: 'annihilation', rounds: 100 },
    }),
  );
  return Array.from({ length: FIGHTS }, (_, seed) => {
    const battle = Battle.start(scenario, { seed, d20: first && [20, 1] });
    for (;;) {
      const { position } = battle;
      const loser = position.units.find(({ status, morale }) => status !== 'active' || morale === 'routed');
      if (loser) return { loser, round: position.round };
      const [own, other] = position.toAct === 'south' ? ['a', 'b'] : ['b', 'a'];
      battle.give(
        [charge(own, other), attack(own, other), regroup(own), END].find((order) => !refusalOf(position, order)),
      );
    }
  });
}

const winShare = (results) => results.filter(({ loser }) => loser.id === 'b').length / FIGHTS;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const facingUs = (formation) => [[36, 28, 180], { formation }];

test('formed beats unformed head-on in at least 65% of fights', () => {
  expect(winShare(fights([[36, 20]], facingUs('unformed')))).toBeGreaterThanOrEqual(0.65);
});

test('a flank or rear charge wins clearly more often than a frontal one', () => {
  const [front, flank, rear] = [
    [36, 20],
    [26, 30, 90],
    [36, 40, 180],
  ].map((at) => winShare(fights([at], facingUs('formed'), true)));
  expect(flank).toBeGreaterThan(front + 0.15);
  expect(rear).toBeGreaterThan(front + 0.15);
});

test('unformed units rout sooner, and with more figures left', () => {
  const [formed, unformed] = ['formed', 'unformed'].map((formation) =>
    fights([[36, 20]], facingUs(formation), true).filter(({ loser }) => loser.id === 'b' && loser.morale === 'routed'),
  );
  expect(mean(unformed.map(({ round }) => round))).toBeLessThan(mean(formed.map(({ round }) => round)));
  expect(mean(unformed.map(({ loser }) => loser.figures))).toBeGreaterThan(
    mean(formed.map(({ loser }) => loser.figures)),
  );
});

test('unformed units reach a point behind them sooner', () => {
  const goal = { x: 24, y: 12 };
  const activations = (formation) => {
    const battle = Battle.start(scenarioOf(file([unit('a', 20, 'soldier', [36, 34], { formation })], [farAway()])));
    while (distance(eyeOf(battle.position.units[0]), goal) > 0.5 && !battle.position.result) {
      const { position } = battle;
      const [mover] = position.units;
      battle.give(
        position.toAct === 'south'
          ? move('a', ...planMove(position, mover, goal, moveAllowance(position, mover)).steps)
          : END,
      );
    }
    return battle.plays.filter(({ order }) => order?.type === 'move').length;
  };
  expect([activations('unformed'), activations('formed')]).toEqual([2, 3]);
});
