import { expect, test } from 'vitest';
import { BESTIARY } from '../../../armies/bestiary.ts';
import { scenarioFrom } from '../../../formats/scenario.ts';
import { checkScenario } from '../../../rules/check.ts';
import { enclosureAt } from '../../../rules/siege/way-in.ts';
import { newScenario, withPlayers } from '../edits.ts';
import { scenarioFile } from '../file.ts';
import { sketchOf } from '../judge.ts';
import { drawnFortification, fortificationsOf, withFortifications } from './edits.ts';

const draw = (scenario, [kind, ...points]) =>
  withFortifications(scenario, [
    ...fortificationsOf(scenario),
    drawnFortification(scenario, kind, ...points.map(([x, y]) => ({ x, y }))),
  ]);

// By an unsteady hand.
const fort = [
  ['rampart', [24.1, 20.2], [48.2, 21.1]],
  ['rampart', [47.2, 19.4], [48.9, 33.8]],
  ['rampart', [48.8, 34.6], [24.3, 33.3]],
  ['rampart', [23.9, 33.1], [25, 21]],
  ['tower', [47.1, 20.8]],
  ['gate', [36.2, 20.9]],
].reduce(draw, newScenario());

test('strokes snap into a closed fort, with its tower on a corner and its gate in the wall', () => {
  const [south, east, , west, tower, gate] = fort.fortifications;
  expect([east.from, tower.at, west.to]).toEqual([south.to, south.to, south.from]);
  expect([gate.from[1], gate.to[1]]).toEqual([20, 20]);
  expect(checkScenario(fort)).toEqual([]);
  expect(enclosureAt(sketchOf(fort), { x: 36, y: 27 })).not.toBe(enclosureAt(sketchOf(fort), { x: 36, y: 10 }));
});

test('its file keeps it', () => {
  expect(scenarioFrom(scenarioFile(fort), BESTIARY).value.fortifications).toEqual(fort.fortifications);
});

test('its owner’s leaving does not make it illegal', () => {
  const others = fort.players.map((player) => ({ ...player, id: `new-${player.id}` }));
  expect(checkScenario(withPlayers(fort, others))).toEqual([]);
});
