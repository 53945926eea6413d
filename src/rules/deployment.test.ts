import { expect, test } from 'vitest';
import { boxGap } from '../geometry/point.ts';
import { fallbackOrder } from '../tactics/options.ts';
import { broken, END, farAway, fight, file, move, patch, pose, scenarioOf, table, unit } from './testing/battle.ts';
import { seatsOf } from './zones.ts';

const army = (prefix, units, count = 10) =>
  Array.from({ length: units }, (_, index) => unit(`${prefix}${index}`, count, 'soldier'));
const seated = (count, more = {}, team = () => undefined) =>
  file([], [], {
    players: Array.from({ length: count }, (_, seat) => ({
      id: `p${seat}`,
      team: team(seat),
      units: army(`p${seat}u`, 1),
    })),
    ...more,
  });
const boxes = (data) => seatsOf(scenarioOf(data)).map(({ box }) => box);
const deploy = (id, x, y, facing = 0, more = {}) => ({ type: 'deploy', unit: id, at: pose(x, y, facing), ...more });

test('two players take the long edges: 12" deep, or 6" on a small table', () => {
  expect(boxes(seated(2))).toEqual([
    [12, 0, 60, 12],
    [12, 36, 60, 48],
  ]);
  expect(boxes(seated(2, { table: { width: 48, depth: 36 } }))).toEqual([
    [12, 0, 36, 6],
    [12, 30, 36, 36],
  ]);
});

test('two teams share out the long-edge zones', () => {
  expect(boxes(seated(3, {}, (seat) => (seat === 1 ? 'one' : 'two')))).toEqual([
    [12, 0, 36, 12],
    [12, 36, 60, 48],
    [36, 0, 60, 12],
  ]);
});

test.each([3, 4, 5, 6])('%i players have equal zones, 6" apart', (count) => {
  const all = boxes(seated(count));
  expect(new Set(all.map(([west, south, east, north]) => ((east - west) * (north - south)).toFixed(2))).size).toBe(1);
  for (const a of all) for (const b of all) if (a !== b) expect(boxGap(a, b)).toBeGreaterThan(5.99);
});

test('a table that cannot seat its players or hold an army is refused', () => {
  expect(broken(seated(6, { table: { width: 36, depth: 24 } }))).toEqual(['deployment-zone']);
  expect(broken(file(army('a', 3, 25), army('b', 1), { table: { width: 36, depth: 24 } }))).toEqual([
    'deployment-zone',
  ]);
  expect(broken(seated(2, { table: { width: 40, depth: 48 } }))).toEqual(['table']);
});

test('a drawn zone gives the nearest home edge, unless one is named', () => {
  const players = [
    { id: 'a', zone: [0, 10, 8, 40], units: army('a', 1) },
    { id: 'b', zone: [60, 10, 70, 40], home: 'north', units: army('b', 1) },
  ];
  expect(seatsOf(scenarioOf(file([], [], { players }))).map(({ home }) => home)).toEqual(['west', 'north']);
});

test('players place three at a time, in their zones, and choose the formation', () => {
  const game = fight(army('a', 4), army('b', 1));
  expect(game.refusal(END)).toBe('must-deploy');
  expect(game.refusal(deploy('a0', 20, 12.5))).toBe('outside-zone');
  expect(game.refusal(deploy('a0', 20, 12, 45))).toBe('outside-zone');
  game.play(deploy('a0', 20, 12), deploy('a1', 30, 12, 0, { formation: 'unformed', files: 4 }));
  expect(game.refusal(deploy('a2', 23, 12))).toBe('on-unit');
  expect(game.refusal(move('a0', { advance: 1 }))).toBe('still-deploying');
  game.play(deploy('a2', 40, 12));
  expect(game.state).toMatchObject({
    round: 0,
    toAct: 'north',
    units: { a1: { formation: 'unformed', space: { width: 4, depth: 3 } } },
  });
  game.play(deploy('b0', 20, 36, 180), deploy('a3', 50, 12));
  expect(game.state).toMatchObject({ round: 1, phases: 2, toAct: 'south' });
});

test('a player whose unit no longer fits takes the army up and starts again', () => {
  const game = fight(army('a', 2, 25), army('b', 1), [], { table: { width: 36, depth: 24 } });
  expect(game.refusal({ type: 'takeUp' })).toBe('still-fits');
  game.play(deploy('a0', 18, 6));
  expect(fallbackOrder(game.battle.position)).toEqual({ type: 'takeUp' });
  while (game.state.round === 0) game.play(fallbackOrder(game.battle.position));
  expect([game.units.a0.at.x, game.units.a1.at.x]).toEqual([14.5, 19.5]);
});

test('reinforcements come by their edge before initiative, and keep their side in the battle', () => {
  const late = unit('late', 10, 'soldier', undefined, { arrives: { round: 2, edge: 'west' } });
  const game = table(file([late], [unit('b', 10, 'soldier', [4, 30, 180])], { victory: { kind: 'break' } }), {
    d20: [5, 4],
  });
  expect(game.state).toMatchObject({ round: 1, toAct: 'north', sides: { south: { strength: 1 } } });
  game.play(END);
  expect(game.state).toMatchObject({ round: 2, stage: 'arrival', toAct: 'south' });
  expect(game.refusal(END)).toBe('must-arrive');
  expect(game.refusal(deploy('late', 3, 10, 90))).toBe('off-edge');
  expect(game.refusal(deploy('late', 2, 27, 90))).toBe('too-near-enemy');
  game.play(deploy('late', 2, 10, 90));
  expect(game.state).toMatchObject({ stage: 'activation', toAct: 'south' });
});

test('a reinforcement with no room on its edge waits', () => {
  const late = unit('late', 10, 'soldier', undefined, { arrives: { round: 1, edge: 'west' } });
  const game = fight([late, unit('a', 5, 'soldier', [30, 10])], [farAway()], [], {
    terrain: [patch('water', -1, -1, 1, 49)],
  });
  expect(game.state).toMatchObject({ round: 1, stage: 'activation', units: { late: { status: 'reserve' } } });
});
