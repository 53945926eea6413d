import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BESTIARY, builtInScenario, hero, SCENARIOS } from '../../armies/index.ts';
import { readScenario, scenarioFrom } from '../../formats/scenario.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { terrainRefusals } from '../../rules/check.ts';
import { TERRAIN_KINDS, VICTORY_KINDS } from '../../rules/scenario.ts';
import { enlist } from '../armies/roster.ts';
import {
  newScenario,
  resized,
  unitsOf,
  withAllPlaced,
  withNewPlayer,
  withPlayer,
  withPlayers,
  withVictory,
} from './edits.ts';
import { SCENARIO_SHELF, scenarioFile, writeScenario } from './file.ts';
import { drawnPiece, handleAt, handlesOf, readyPiece, thingAt } from './handles.ts';
import { faultsOf, sketchOf } from './judge.ts';
import { moved, placeOf, removed, turned, withPiece } from './selection.ts';

const faults = (scenario) => faultsOf(scenario, sketchOf(scenario)).map(({ message }) => message.en);

test.each(Object.keys(SCENARIOS))('%s, exported, reads back the same', async (id) => {
  const scenario = builtInScenario(id);
  const text = writeScenario(scenario);
  expect(text).not.toContain('moraleDC": 15');
  expect((await readScenario(text, BESTIARY)).value).toEqual(scenarioFrom(SCENARIOS[id], BESTIARY).value);
});

test('a new scenario is legal with each condition, with six players, and with every unit placed', () => {
  for (const kind of VICTORY_KINDS) expect(faults(withVictory(newScenario(), kind))).toEqual([]);
  const six = [3, 4, 5, 6].reduce(withNewPlayer, newScenario());
  const placed = withAllPlaced(six);
  expect(placed.players).toHaveLength(6);
  expect(unitsOf(placed).filter(({ at }) => !at)).toEqual([]);
  expect(faults(placed)).toEqual([]);
});

test('a small piece is held by its middle to move it, and by a corner to reshape it', () => {
  const terrain = [readyPiece('building', { x: 20, y: 20 })];
  const handles = handlesOf({ ...SCENARIOS['first-blood'], terrain }, { kind: 'terrain', index: 0 });
  expect(handleAt(handles, { x: 20.3, y: 20.3 }, 5)).toBeUndefined();
  expect(handleAt(handles, { x: 23, y: 22.5 }, 5)?.at).toEqual({ x: 22.5, y: 22 });
});

test('a general who is removed is no longer named', () => {
  const slay = withVictory(newScenario(), 'slay');
  const [first, second] = slay.victory.generals;
  expect(removed(slay, { kind: 'unit', id: first }).victory.generals).toEqual([second]);
});

describe('a stroke', () => {
  const loop = (degrees) =>
    Array.from({ length: degrees / 5 }, (_, step) => {
      const radius = 6 + (step % 3) / 10;
      return { x: 30 + radius * sin(step * 5), y: 20 + radius * cos(step * 5) };
    });

  test.each([300, 360, 400])('of %i° around a circle is a simple outline that follows it', (degrees) => {
    const piece = drawnPiece('woods', loop(degrees));
    expect(terrainRefusals([piece])).toEqual([]);
    for (const [x, y] of piece.polygon) expect(Math.abs(Math.hypot(x - 30, y - 20) - 6.1)).toBeLessThan(0.2);
  });

  test('of any shape never makes an illegal wood', () => {
    const point = fc.record({ x: fc.integer({ min: 0, max: 72 }), y: fc.integer({ min: 0, max: 48 }) });
    fc.assert(
      fc.property(fc.array(point, { minLength: 1, maxLength: 120 }), (stroke) => {
        expect(terrainRefusals([drawnPiece('woods', stroke)])).toEqual([]);
      }),
      { seed: 5 },
    );
  });
});

test('a unit turns about its middle, and a zone stops at the table’s edge', () => {
  const scenario = withAllPlaced(newScenario());
  const thing = { kind: 'unit', id: unitsOf(scenario)[0].id };
  const [before, after] = [scenario, turned(scenario, thing, 90)].map((each) => sketchOf(each).units[0].space);
  expect(after.facing).toBe((before.facing + 90) % 360);
  expect(Math.hypot(after.centre.x - before.centre.x, after.centre.y - before.centre.y)).toBeLessThan(0.08);
  expect(moved(scenario, { kind: 'zone', index: 0 }, -50, -5).players[0].zone).toEqual([0, 0, 48, 12]);
  expect(placeOf(moved(scenario, thing, 500, 0), thing).x).toBe(72);
});

test('whatever is done to a draft, it is saved whole, and has no fault exactly when it can be played', () => {
  const point = fc.record({ x: fc.integer({ min: -5, max: 80 }), y: fc.integer({ min: -5, max: 55 }) });
  const on = (edit) => (scenario, at, to, n) => {
    const units = unitsOf(scenario);
    const thing =
      n % 2 ? thingAt(sketchOf(scenario), at, 4) : units.length > 0 && { kind: 'unit', id: units[n % units.length].id };
    return thing ? edit(scenario, thing, to, n) : scenario;
  };
  const edits = [
    (scenario, at, _, n) => withPiece(scenario, readyPiece(TERRAIN_KINDS[n % 6], at)),
    (scenario, at, to, n) => withPiece(scenario, drawnPiece(TERRAIN_KINDS[n % 6], [at, to])),
    (scenario, _, __, n) => withVictory(scenario, VICTORY_KINDS[n % VICTORY_KINDS.length]),
    (scenario, _, __, n) => resized(scenario, 36 + n, 24 + (n % 60)),
    (scenario) =>
      scenario.players.length < 6 ? withNewPlayer(scenario) : withPlayers(scenario, scenario.players.slice(1)),
    (scenario, _, __, n) => withPlayer(scenario, n % 2, { units: [] }),
    (scenario, _, __, n) => withPlayer(scenario, n % 3, { team: 'team-1' }),
    (scenario, _, __, n) => {
      const { unit, creatures } = enlist(unitsOf(scenario), scenario.creatures, hero('wizard', n % 20));
      return withPlayer(scenario, 0, { units: [...scenario.players[0].units, unit] }, creatures);
    },
    withAllPlaced,
    on((scenario, thing, to) => moved(scenario, thing, to.x - 36, to.y - 24)),
    on((scenario, thing, _, n) => turned(scenario, thing, n)),
    on((scenario, thing, to, n) => handlesOf(scenario, thing)[n % 4]?.draggedTo(to) ?? scenario),
    on(removed),
  ];
  const step = fc.tuple(fc.constantFrom(...edits), point, point, fc.nat(100));
  fc.assert(
    fc.property(fc.array(step, { minLength: 2, maxLength: 10 }), (steps) => {
      const draft = steps.reduce((scenario, [edit, ...inputs]) => edit(scenario, ...inputs), newScenario());
      const saved = scenarioFile(draft);
      const read = SCENARIO_SHELF.read(saved);
      expect(read.problems).toBeUndefined();
      expect(scenarioFile(read.value)).toEqual(saved);
      expect(faults(draft).length === 0).toBe(scenarioFrom(saved, BESTIARY).ok);
    }),
    { seed: 11, numRuns: 60 },
  );
});
