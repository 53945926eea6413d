import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS } from '../bots/index.ts';
import { random } from '../bots/random.ts';
import { seededDice, seededStream } from '../dice/seeded.ts';
import { recordFrom, writeRecord } from '../formats/record.ts';
import { shifted } from '../geometry/point.ts';
import { movedTo } from '../geometry/space.ts';
import { LANGUAGES } from '../language/language.ts';
import { logLines } from '../language/log.ts';
import { Battle } from './battle.ts';
import { withPatches } from './patches.ts';
import { positionAfter } from './record.ts';
import { giveOrder } from './referee.ts';
import { startingPosition } from './start.ts';
import { terrainOf } from './terrain.ts';
import { playChecked } from './testing/invariants.ts';
import { extremeNumbers, randomScenario } from './testing/random-scenario.ts';

const seeds = fc.integer({ min: 0, max: 1e9 }).map(String);
const settings = (numRuns) => ({ seed: 20, numRuns, endOnFailure: true });

test('random battles keep every invariant, and between them use every kind of event', () => {
  const seen = new Set();
  fc.assert(
    fc.property(seeds, fc.constantFrom([random], [BOTS.sergeant], [random, BOTS.sergeant]), (seed, bots) => {
      for (const play of playChecked(seed, bots).plays) for (const { type } of play.events) seen.add(type);
    }),
    settings(150),
  );
  const expected =
    'activated blast casualties commanderHurt deployed ended gone heal initiative joined left melee mended morale moved out reformed round save scored shot spent turn wentOnAlone';
  expect([...seen]).toEqual(expect.arrayContaining(expected.split(' ')));
});

test('a record is read back whole, and its log is worded in both languages', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { record, position, plays } = playChecked(seed, [random, BOTS.sergeant]);
      const read = recordFrom(JSON.parse(writeRecord(record)));
      expect(read.problems).toBeUndefined();
      expect(JSON.parse(JSON.stringify(new Battle(read.value).position))).toEqual(JSON.parse(JSON.stringify(position)));
      let before = startingPosition(record.scenario);
      for (const { events } of plays) {
        const lines = LANGUAGES.flatMap((language) => logLines(language, before, events));
        expect(lines.flatMap(({ text, details }) => [text, ...details]).join('\n')).not.toMatch(/undefined|NaN|[{}]/);
        before = positionAfter(before, events);
      }
    }),
    settings(15),
  );
});

test('they hold too under a scenario’s own numbers, at the ends of their ranges', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { record } = playChecked(seed, [random, BOTS.sergeant], randomScenario(seed, extremeNumbers));
      expect(recordFrom(JSON.parse(writeRecord(record))).problems).toBeUndefined();
    }),
    settings(25),
  );
});

test('turning the whole position turns the result', () => {
  let compared = 0;
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 359 }), (seed, angle) => {
      const turnPose = ({ x, y, facing = 0 }) => ({
        ...shifted({ x: 0, y: 0, facing: angle }, x, y),
        facing: (facing + angle) % 360,
      });
      const turnPoint = (point) => ({ x: turnPose(point).x, y: turnPose(point).y });
      const turnOrder = (order) => ({
        ...order,
        ...(order.at && { at: order.type === 'power' ? turnPoint(order.at) : turnPose(order.at) }),
        ...(order.facing !== undefined && { facing: (order.facing + angle) % 360 }),
        ...(order.steps && { steps: order.steps.map((step) => (step.to ? { to: turnPose(step.to) } : step)) }),
      });
      const turnPolygon = (polygon) => polygon.map(([x, y]) => Object.values(turnPoint({ x, y })));
      const turnPatches = ({ patches }) =>
        patches.map((each) => ({ ...each, polygons: each.polygons.map(turnPolygon) }));
      const turnPosition = (position) => ({
        ...position,
        units: position.units.map((unit) => ({ ...unit, space: movedTo(unit.space, turnPose(unit.space)) })),
        terrain: withPatches(
          terrainOf(position.scenario.terrain.map(({ kind, polygon }) => ({ kind, polygon: turnPolygon(polygon) }))),
          turnPatches(position),
        ),
        patches: turnPatches(position),
        fallen: position.fallen.map((each) => ({ ...each, at: turnPoint(each.at) })),
      });
      const battle = Battle.start(randomScenario(seed), { seed });
      const chance = seededStream(seed);
      while (battle.position.toAct !== null) {
        const order = chance.pick([random, BOTS.sergeant]).choose(battle.position, chance);
        // The table's edges cannot turn with it, so they are moved out of reach, and flights toward them are left out.
        const open = { ...battle.position, table: [-500, -500, 500, 500], used: 0 };
        const plain = giveOrder(open, order, seededDice(seed));
        const meetsEdges = plain.events?.some(
          ({ type, gait, cause }) =>
            gait === 'flight' || cause === 'trapped' || type === 'round' || type === 'scored' || type === 'ended',
        );
        if (open.stage === 'activation' && plain.kind === 'done' && !meetsEdges) {
          const turned = giveOrder(turnPosition(open), turnOrder(order), seededDice(seed));
          expect(
            turned.events?.map(({ type }) => type),
            JSON.stringify(order),
          ).toEqual(plain.events.map(({ type }) => type));
          turnPosition(plain.position).units.forEach((unit, index) => {
            const other = turned.position.units[index];
            expect([other.figures, other.wounds, other.morale, other.space.facing]).toEqual([
              unit.figures,
              unit.wounds,
              unit.morale,
              unit.space.facing,
            ]);
            expect(Math.hypot(other.space.x - unit.space.x, other.space.y - unit.space.y)).toBeLessThan(0.01);
          });
          compared++;
        }
        battle.give(order);
      }
    }),
    settings(40),
  );
  expect(compared).toBeGreaterThan(500);
});
