import type { RuleNumbers } from './numbers.ts';
import { copyPosition, type Player, type Position } from './position.ts';
import { type Scenario, sideOf } from './scenario.ts';
import { fortified } from './siege/ground.ts';
import { worksOf } from './siege/sections.ts';
import { pointsLeft } from './strength.ts';
import { terrainOf } from './terrain.ts';
import { interned, unitFrom } from './troops.ts';
import { seatsOf } from './zones.ts';

function setUp(scenario: Scenario): Position {
  const seats = seatsOf(scenario);
  const players = scenario.players.map((player, index): Player => {
    const seat = seats?.[index];
    if (!seat) throw new RangeError('The table cannot seat every player');
    return { id: interned(player.id), side: interned(sideOf(player)), zone: seat.box, home: seat.home, out: false };
  });
  const units = scenario.players.flatMap((player) => player.units.map((setup) => unitFrom(scenario, player, setup)));
  const sides = [...new Set(players.map((player) => player.side))].map((id) => ({
    id,
    startingPoints: units.reduce((sum, unit) => sum + (unit.side === id ? pointsLeft(unit, scenario.rules) : 0), 0),
    score: 0,
  }));
  return {
    scenario,
    // V8 parses JSON with this many fields into a hash table. A copy has a fixed shape, and is much quicker to read.
    rules: Object.fromEntries(Object.entries(scenario.rules)) as RuleNumbers,
    table: [0, 0, scenario.table.width, scenario.table.depth],
    terrain: fortified(terrainOf(scenario.terrain), worksOf(scenario)),
    patches: [],
    worksDamage: new Map(),
    loadedIn: new Map(),
    units,
    players,
    sides,
    stage: 'deployment',
    round: 0,
    phase: 0,
    phases: 0,
    order: players.map((player) => player.id),
    initiative: {},
    toAct: null,
    used: 0,
    stirred: false,
    lull: null,
    fallen: [],
    result: null,
  };
}

const starts = new WeakMap<Scenario, Position>();

/** The table before any event, set up once for all of a scenario's battles. It must have passed `checkScenario`. */
export function startingPosition(scenario: Scenario): Position {
  const start = starts.get(scenario) ?? setUp(scenario);
  starts.set(scenario, start);
  return copyPosition(start);
}
