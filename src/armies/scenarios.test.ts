import { expect, test } from 'vitest';
import { playUnrecorded } from '../bots/play.ts';
import { sergeant } from '../bots/sergeant.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import { VICTORY_KINDS } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { isSmall } from '../rules/zones.ts';
import { BESTIARY, builtInScenario, SCENARIOS } from './index.ts';

const ids = Object.keys(SCENARIOS);
const all = ids.map(builtInScenario);

test.each(ids)('%s is legal, reads as it is built, and is fought to an end', (id) => {
  const scenario = builtInScenario(id);
  expect(scenarioFrom(JSON.parse(JSON.stringify(SCENARIOS[id])), BESTIARY)).toEqual({ ok: true, value: scenario });
  expect(scenario.description && scenario.es.name && scenario.es.description).toBeTruthy();
  expect(
    playUnrecorded(
      startingPosition(scenario),
      scenario.players.map(() => sergeant),
      id,
    ).result,
  ).not.toBeNull();
});

test('twelve scenarios use every victory condition, the small table, teams, a free-for-all and reinforcements', () => {
  expect(all).toHaveLength(12);
  expect(new Set(all.map(({ victory }) => victory.kind))).toEqual(new Set(VICTORY_KINDS));
  expect(all.some(isSmall)).toBe(true);
  expect(all.some(({ players }) => players.every(({ team }) => team))).toBe(true);
  expect(all.some(({ players }) => players.length > 2 && !players.some(({ team }) => team))).toBe(true);
  expect(all.some(({ players }) => players.some(({ units }) => units.some(({ arrives }) => arrives)))).toBe(true);
});

test('the pitched battle is the same for both sides, with 10 units and 150 figures each', () => {
  const { players, terrain, table, creatures } = builtInScenario('pitched-battle');
  const [south, north] = players;
  const turned = ([x, y]) => [expect.closeTo(table.width - x), expect.closeTo(table.depth - y)];
  expect(table).toEqual({ width: 72, depth: 48 });
  expect(south.units).toHaveLength(10);
  expect(south.units.reduce((sum, { count }) => sum + count, 0)).toBeGreaterThanOrEqual(150);
  expect(south.units.some(({ creature }) => creatures[creature].ranged?.increment >= 20)).toBe(true);
  expect(
    south.units.some(({ creature, commander }) => commander && creatures[creature].abilities.includes('lance')),
  ).toBe(true);
  for (const [index, unit] of south.units.entries()) {
    const [x, y] = turned([unit.at.x, unit.at.y]);
    expect(north.units[index]).toEqual({ ...unit, id: unit.id.replace('south', 'north'), at: { x, y, facing: 180 } });
  }
  for (const { kind, polygon } of terrain) expect(terrain).toContainEqual({ kind, polygon: polygon.map(turned) });
});

test('a name that is not built in gives nothing', () => {
  expect(['waterloo', 'constructor'].map(builtInScenario)).toEqual([undefined, undefined]);
});
