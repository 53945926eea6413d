import { ARMIES } from '../../armies/lists.ts';
import { battleLine } from '../../bots/battle-line.ts';
import { creaturesOf, freeId, seatArmy } from '../../formats/army-list.ts';
import { SCENARIO_FORMAT } from '../../formats/scenario.ts';
import { LANGUAGES, say } from '../../language/language.ts';
import { packArmy } from '../../rules/deployment.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import {
  type Coordinates,
  type PlayerSetup,
  type Scenario,
  sideOf,
  type UnitSetup,
  USUAL_ROUNDS,
  type Victory,
} from '../../rules/scenario.ts';
import type { Fortification } from '../../rules/siege/fortification.ts';
import { generalNamed } from '../../rules/victory.ts';
import { namedAs } from '../armies/blanks.ts';
import type { Creatures } from '../armies/roster.ts';
import { mapped } from './fortifications/edits.ts';
import { sketchOf } from './judge.ts';
import { middleOf, slid, tidy } from './outline.ts';
import { EDITOR } from './texts.ts';

// Changes to a draft. Each returns a new one, and leaves the old for undo.

const STARTING_ARMIES = ['kingdoms', 'orcs', 'dwarves', 'undead', 'elves', 'goblinoids'];

export function unitsOf({ players }: Scenario): UnitSetup[] {
  return players.flatMap(({ units }) => units);
}

function isAmong(players: readonly PlayerSetup[], name: string): boolean {
  return players.some((player) => name === player.id || name === sideOf(player));
}

function victoryAmong(players: readonly PlayerSetup[], victory: Victory): Victory {
  if (victory.kind === 'slay')
    return { ...victory, generals: victory.generals.filter((name) => generalNamed({ players }, name)) };
  return 'defender' in victory && !isAmong(players, victory.defender)
    ? { ...victory, defender: players[0]?.id ?? '' }
    : victory;
}

/** Creatures, generals, owners and a defender that nobody is any longer go with them. */
export function withPlayers(
  scenario: Scenario,
  players: readonly PlayerSetup[],
  known: Creatures = scenario.creatures,
): Scenario {
  const creatures = creaturesOf(
    players.flatMap(({ units }) => units),
    known,
  );
  const isOrphan = ({ owner }: Fortification): boolean => owner !== undefined && !isAmong(players, owner);
  const orphaned = scenario.fortifications?.some(isOrphan) && {
    fortifications: scenario.fortifications.map((drawn) => (isOrphan(drawn) ? { ...drawn, owner: undefined } : drawn)),
  };
  return { ...scenario, ...orphaned, players, creatures, victory: victoryAmong(players, scenario.victory) };
}

export function withPlayer(scenario: Scenario, seat: number, part: Partial<PlayerSetup>, known?: Creatures): Scenario {
  return withPlayers(
    scenario,
    scenario.players.map((player, index) => (index === seat ? { ...player, ...part } : player)),
    known,
  );
}

/** Puts any number of units in the place of each. */
export function mapUnits(
  scenario: Scenario,
  change: (unit: UnitSetup) => UnitSetup | UnitSetup[],
  known?: Creatures,
): Scenario {
  return withPlayers(
    scenario,
    scenario.players.map((player) => ({ ...player, units: player.units.flatMap(change) })),
    known,
  );
}

/** Another seat, with a ready warband. */
export function withNewPlayer(scenario: Scenario): Scenario {
  const seat = scenario.players.length;
  const id = freeId(`player-${seat + 1}`, new Set(scenario.players.flatMap((player) => [player.id, sideOf(player)])));
  const [en = '', es = ''] = LANGUAGES.map((language) => say(language, EDITOR.playerNumber, { number: seat + 1 }));
  const seated = { ...scenario, players: [...scenario.players, { id, ...namedAs({ en, es }), units: [] }] };
  const army = ARMIES[`${STARTING_ARMIES[seat]}-warband`];
  return army ? seatArmy(seated, id, army) : seated;
}

/** A bare table and two ready warbands, so that it can be played from the first moment. */
export function newScenario(): Scenario {
  const bare: Scenario = {
    format: SCENARIO_FORMAT,
    ...namedAs(EDITOR.untitled),
    table: { width: 72, depth: 48 },
    terrain: [],
    creatures: {},
    players: [],
    deployment: 'zones',
    victory: { kind: 'break' },
    rules: STANDARD_NUMBERS,
  };
  return withNewPlayer(withNewPlayer(bare));
}

/** Everything keeps its place in proportion, and terrain its size. */
export function resized(scenario: Scenario, width: number, depth: number): Scenario {
  const { table, victory } = scenario;
  const scaled = ([x, y]: Coordinates): Coordinates => [
    tidy((x * width) / (table.width || width)),
    tidy((y * depth) / (table.depth || depth)),
  ];
  const terrain = scenario.terrain.map(({ kind, polygon }) => {
    const { x, y } = middleOf(polygon);
    const [east, north] = scaled([x, y]);
    return { kind, polygon: slid(polygon, east - x, north - y) };
  });
  const players = scenario.players.map(
    ({ zone, units, ...player }): PlayerSetup => ({
      ...player,
      zone: zone && [...scaled([zone[0], zone[1]]), ...scaled([zone[2], zone[3]])],
      units: units.map((unit) => {
        if (!unit.at) return unit;
        const [x, y] = scaled([unit.at.x, unit.at.y]);
        return { ...unit, at: { ...unit.at, x, y } };
      }),
    }),
  );
  return {
    ...scenario,
    table: { ...table, width, depth },
    terrain,
    fortifications: scenario.fortifications?.map((drawn) =>
      mapped(drawn, ({ x, y }) => ({
        x: (x * width) / (table.width || width),
        y: (y * depth) / (table.depth || depth),
      })),
    ),
    players,
    victory:
      victory.kind === 'objectives'
        ? { ...victory, markers: victory.markers.map(scaled) }
        : victory.kind === 'take'
          ? { ...victory, place: scaled(victory.place) }
          : victory,
  };
}

/** Draws up every unit that would be deployed in play, as the computer would. */
export function withAllPlaced(draft: Scenario): Scenario {
  return draft.players.reduce((scenario, { id }) => {
    const start = sketchOf(scenario);
    const orders = battleLine(start, id, 0) ?? packArmy(start, id) ?? [];
    return mapUnits(scenario, (unit) => {
      const order = orders.find((each) => each.unit === unit.id);
      if (!order) return unit;
      const fine = (value: number): number => Math.round(value * 1000) / 1000;
      const at = { x: fine(order.at.x), y: fine(order.at.y), facing: order.at.facing };
      return { ...unit, at, formation: order.formation ?? unit.formation, files: order.files ?? unit.files };
    });
  }, draft);
}

/** Another condition, with sensible terms to start from. */
export function withVictory(scenario: Scenario, kind: Victory['kind']): Scenario {
  const {
    table,
    players,
    victory: { rounds },
  } = scenario;
  const markers = [0.25, 0.5, 0.75].map((share): Coordinates => [tidy(table.width * share), tidy(table.depth / 2)]);
  const generals = players.flatMap(
    ({ units }) => (units.find((unit) => unit.commander) ?? units.find((unit) => unit.count === 1))?.id ?? [],
  );
  const victories: Record<Victory['kind'], Victory> = {
    break: { kind: 'break', rounds },
    annihilation: { kind: 'annihilation', rounds },
    objectives: { kind: 'objectives', rounds, markers, target: 10 },
    slay: { kind: 'slay', rounds, generals },
    hold: { kind: 'hold', rounds: rounds ?? USUAL_ROUNDS, defender: players[0]?.id ?? '' },
    take: {
      kind: 'take',
      rounds,
      defender: scenario.fortifications?.[0]?.owner ?? players.at(-1)?.id ?? '',
      place: [tidy(table.width / 2), tidy(table.depth * 0.8)],
      holdFor: 2,
    },
  };
  return { ...scenario, victory: victories[kind] };
}
