import { expect, test } from 'vitest';
import { builtInScenario } from '../armies/index.ts';
import { Battle } from '../rules/battle.ts';
import { startingPosition } from '../rules/start.ts';
import { randomScenario } from '../rules/testing/random-scenario.ts';
import { playOut, playUnrecorded } from './play.ts';
import { sergeant } from './sergeant.ts';

const groupsIn = (events) => events.flatMap((event) => event.groups ?? []);
const damageOf = ({ strikes }) => strikes.reduce((sum, { damage }) => sum + damage, 0);

function bothWays(scenario, seed) {
  const battle = Battle.start(scenario, { seed });
  playOut(battle, [sergeant], seed);
  const events = [];
  const end = playUnrecorded(startingPosition(scenario), [sergeant], seed, (more) => events.push(...more));
  return { battle, end, recorded: groupsIn(battle.plays.flatMap((play) => play.events)), unrecorded: groupsIn(events) };
}

test('a battle with no record does the same damage, and ends the same, as one with', () => {
  const scenarios = ['barrow-king', 'dragons-hoard', 'storm-the-gate'].map(builtInScenario);
  for (const [seed, scenario] of [
    ...scenarios,
    ...Array.from({ length: 40 }, (_, nth) => randomScenario(nth)),
  ].entries()) {
    const { battle, end, recorded, unrecorded } = bothWays(scenario, seed);
    expect(unrecorded.map(damageOf)).toEqual(recorded.map(damageOf));
    expect(end).toEqual(battle.position);
  }
});

test('with no record, plain attacks make one strike for a group, and not one for each die', () => {
  const { recorded, unrecorded } = bothWays(builtInScenario('pitched-battle'), 1);
  expect(Math.max(...recorded.map(({ strikes }) => strikes.length))).toBeGreaterThan(3);
  expect(new Set(unrecorded.map(({ strikes }) => strikes.length))).toEqual(new Set([1]));
});
