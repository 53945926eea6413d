import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxGap, distance } from '../geometry/point.ts';
import { judgeAction } from '../rules/actions.ts';
import { eyeOf } from '../rules/arcs.ts';
import { terrainRefusals } from '../rules/check.ts';
import { startingPosition } from '../rules/start.ts';
import { moveAllowance } from '../rules/steps.ts';
import { terrainOf } from '../rules/terrain.ts';
import { farAway, fight, file, move, patch, scenarioOf, unit } from '../rules/testing/battle.ts';
import { randomScenario } from '../rules/testing/random-scenario.ts';
import { seatsOf } from '../rules/zones.ts';
import { optionsOf } from './options.ts';
import { planMove } from './planner.ts';
import { generateTerrain } from './terrain-generator.ts';

function planned(goal, { formation, terrain = [], enemy = farAway() } = {}) {
  const { position } = fight([unit('a', 10, 'soldier', [36, 20], { formation })], [enemy], [], { terrain }).battle;
  return planMove(position, position.units[0], goal, moveAllowance(position, position.units[0]));
}

test.each([
  [{ x: 36, y: 25 }, ['advance']],
  [{ x: 39, y: 26 }, ['wheel', 'advance']],
  [{ x: 37, y: 26, facing: 0 }, ['advance', 'sidestep']],
  [{ x: 36, y: 18.5 }, ['back']],
  [{ x: 36, y: 12 }, ['aboutFace', 'advance']],
])('reaches %j by %j', (goal, kinds) => {
  const { steps, walk, stoppedBy } = planned(goal);
  expect(stoppedBy).toBeNull();
  expect(distance(eyeOf(walk.unit), goal)).toBeLessThan(0.1);
  if (goal.facing === undefined) expect(steps.map((step) => Object.keys(step)[0])).toEqual(kinds);
  else expect(walk.unit.space.facing).toBe(goal.facing);
});

test('stops at the last legal pose, and says why', () => {
  expect(planned({ x: 36, y: 40 })).toMatchObject({
    steps: [{ advance: expect.closeTo(9, 1) }],
    stoppedBy: { rule: 'allowance' },
  });
  const enemy = unit('b', 10, 'soldier', [36, 26, 180]);
  expect(planned({ x: 36, y: 25.8 }, { enemy })).toMatchObject({
    steps: [{ advance: expect.closeTo(5, 1) }],
    stoppedBy: { rule: 'keep-away' },
  });
});

test('goes around a house', () => {
  const { steps, stoppedBy } = planned(
    { x: 36, y: 28 },
    { formation: 'unformed', terrain: [patch('building', 35, 23, 37, 24)] },
  );
  expect([steps.length, stoppedBy]).toEqual([2, null]);
});

test('whatever the goal, the plan is a legal move', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: -15, max: 15 }),
      fc.integer({ min: -15, max: 15 }),
      fc.option(fc.nat(359), { nil: undefined }),
      (seed, dx, dy, facing) => {
        const position = startingPosition(randomScenario(seed));
        for (const mover of position.units
          .filter(({ status, morale }) => status === 'active' && morale !== 'routed')
          .slice(0, 2)) {
          const { steps } = planMove(
            position,
            mover,
            { x: mover.space.x + dx, y: mover.space.y + dy, facing },
            moveAllowance(position, mover),
          );
          expect(judgeAction(position, move(mover.id, ...steps)).reason).toBeUndefined();
        }
      },
    ),
    { seed: 9, numRuns: 60 },
  );
});

test('options move a charge along the side to clear its lane', () => {
  const { position } = fight([unit('a', 10, 'soldier', [35, 20])], [unit('b', 10, 'soldier', [36, 28, 180])], [], {
    terrain: [patch('rough', 37.9, 24, 44, 27)],
  }).battle;
  const [{ charge, attack, shoot }] = optionsOf(position, position.units[0]);
  expect([charge.order.offset, attack.refusal.rule, shoot.refusal.rule]).toEqual([-1, 'close', 'shoot']);
});

test.each([2, 3, 4, 5, 6])(
  'generated terrain for %i is legal, the same for each seat, and clear of the zones',
  (count) => {
    const players = Array.from({ length: count }, (_, seat) => ({
      id: `p${seat}`,
      units: [unit(`u${seat}`, 5, 'soldier')],
    }));
    const seating = scenarioOf(file([], [], { players }));
    for (let seed = 0; seed < 5; seed++) {
      const terrain = generateTerrain(seed, seating);
      expect(terrain).toEqual(generateTerrain(seed, seating));
      expect([terrainRefusals(terrain), terrain.length > 0, terrain.length % count]).toEqual([[], true, 0]);
      for (const { box } of terrainOf(terrain).pieces)
        for (const seat of seatsOf(seating)) expect(boxGap(box, seat.box)).toBeGreaterThan(0.4);
      if (count > 2) expect(new Set(terrain.map(({ kind }) => kind)).size).toBeGreaterThan(1);
      if (count === 2)
        expect(terrain[1].polygon).toEqual(
          terrain[0].polygon.map(([x, y]) => [expect.closeTo(72 - x, 1), expect.closeTo(48 - y, 1)]),
        );
    }
  },
);
