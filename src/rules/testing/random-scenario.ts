import { seededStream } from '../../dice/seeded.ts';
import { scenarioFrom } from '../../formats/scenario.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { setUnit } from '../census.ts';
import { setDownRefusal } from '../clear-space.ts';
import { RULE_NUMBERS, STANDARD_NUMBERS } from '../numbers.ts';
import { EDGES, LIGHTS, QUALITIES, TERRAIN_KINDS, WEATHERS } from '../scenario.ts';
import { terrainOf } from '../terrain.ts';
import { mostPlaces, rankLength } from '../tray.ts';
import { mayStartAlone, unitFrom } from '../troops.ts';
import { NO_BESTIARY, CREATURES as PLAIN } from './battle.ts';

const touch = (effect) => [{ bonus: 6, damage: '1d6', type: 'necrotic', inflicts: { effect, dc: 14 } }];

export const CREATURES = {
  ...PLAIN,
  ghoul: {
    ...PLAIN.zealot,
    melee: touch('paralysis'),
    abilities: ['undead', 'fearless'],
    damageReduction: 5,
    banes: ['fire'],
  },
  shade: { ...PLAIN.soldier, melee: touch('drain'), abilities: ['undead', 'incorporeal'] },
  firebrand: {
    ...PLAIN.soldier,
    melee: [{ bonus: 3, damage: '1d6', magical: true, plus: [{ damage: '1d4', type: 'fire' }] }],
    resists: ['mundane'],
    vulnerable: ['necrotic'],
  },
  troll: { ...PLAIN.troll, banes: ['fire'] },
  mammoth: { ...PLAIN.titan, abilities: ['trample'] },
  warden: { ...PLAIN.warden, hp: 8, pronouns: 'she' },
  mage: { ...PLAIN.mage, hp: 8, pronouns: 'he' },
};

const ROSTER = {
  rules: STANDARD_NUMBERS,
  creatures: Object.fromEntries(
    Object.entries(CREATURES).map(([name, creature]) => [name, { name, abilities: [], ...creature }]),
  ),
};

/** A star-shaped outline, so it is simple and often concave. */
function randomPiece(chance, { width, depth }) {
  const [x, y] = [chance.fraction() * width, chance.fraction() * depth];
  const points = chance.integer(3, 9);
  const turn = chance.integer(0, 359);
  const polygon = Array.from({ length: points }, (_, index) => {
    const radius = 1 + chance.fraction() * 5;
    const angle = turn + Math.floor((index * 360) / points);
    return [x + radius * cos(angle), y + radius * sin(angle)];
  });
  return { kind: chance.pick(TERRAIN_KINDS), polygon };
}

export function randomUnit(chance, id) {
  const creature = chance.pick(Object.keys(CREATURES));
  const profile = ROSTER.creatures[creature];
  const most = mostPlaces(profile.size, STANDARD_NUMBERS);
  if (profile.commander || most === 1) return { id, creature };
  const led = chance.integer(0, 2) === 0;
  const count = chance.integer(led || mayStartAlone(profile, STANDARD_NUMBERS) ? 1 : 2, most - (led ? 1 : 0));
  const unit = { id, creature, count };
  const rank = rankLength(profile.size, STANDARD_NUMBERS);
  if (led)
    unit.commander = {
      creature: chance.pick(['captain', 'mage', 'witch', 'warden']),
      leads: chance.pick(['front', 'rear']),
    };
  if (chance.integer(0, 3) === 0)
    Object.assign(unit, {
      formation: 'unformed',
      files: chance.integer(Math.ceil((count + 1) / rank) - (count === most ? 1 : 0), rank),
    });
  if (chance.integer(0, 3) === 0) unit.quality = chance.pick(QUALITIES);
  if (chance.integer(0, 9) === 0) unit.exhausted = true;
  if (chance.integer(0, 9) === 0) unit.morale = chance.pick(['disordered', 'routed']);
  return unit;
}

/** Sets units down at any angle, near enough to the middle that they meet. */
function scatter(chance, players, table, terrain) {
  const position = {
    rules: STANDARD_NUMBERS,
    table: [0, 0, table.width, table.depth],
    terrain: terrainOf(terrain),
    players: players.map(({ id, team }) => ({ id, side: team ?? id })),
    units: [],
  };
  for (const player of players) {
    for (const setup of player.units.filter(({ arrives }) => !arrives)) {
      for (let attempt = 0; attempt < 50 && !setup.at; attempt++) {
        const at = {
          x: table.width / 2 + (chance.fraction() - 0.5) * 34,
          y: table.depth / 2 + (chance.fraction() - 0.5) * 24,
          facing: chance.integer(0, 359),
        };
        const unit = unitFrom(ROSTER, player, { count: 1, ...setup, at });
        if (setDownRefusal(position, unit, unit.space)) continue;
        setup.at = at;
        setUnit(position, position.units.length, unit);
      }
    }
  }
}

function randomVictory(chance, players, { width, depth }) {
  const rounds = chance.integer(0, 3) === 0 ? undefined : chance.integer(3, 10);
  const generals = players
    .flatMap(({ units }) => units.filter((unit) => unit.commander || !unit.count).slice(0, 1))
    .map(({ id }) => id);
  return chance.pick([
    { kind: 'break', rounds },
    { kind: 'annihilation', rounds },
    { kind: 'hold', rounds, defender: chance.pick(players).id },
    {
      kind: 'objectives',
      rounds,
      target: 4,
      markers: [
        [width / 2, depth / 2],
        [width / 3, depth / 2],
      ],
    },
    generals.length > 0 ? { kind: 'slay', rounds, generals } : { kind: 'break', rounds },
  ]);
}

function randomFile(chance) {
  const table = chance.pick([
    { width: 72, depth: 48 },
    { width: 48, depth: 36 },
    { width: 36, depth: 24 },
    { width: 60, depth: 60 },
  ]);
  const seats = chance.pick([2, 2, 2, 3, 4, 5, 6]);
  const inTeams = seats > 2 && chance.integer(0, 2) === 0;
  const terrain = Array.from({ length: chance.integer(0, 8) }, () => randomPiece(chance, table));
  const players = Array.from({ length: seats }, (_, seat) => ({
    id: `p${seat}`,
    ...(inTeams ? { team: `t${seat % 2}` } : {}),
    units: Array.from({ length: chance.integer(1, seats > 3 ? 3 : 6) }, (_, index) => {
      const unit = randomUnit(chance, `p${seat}u${index}`);
      return chance.integer(0, 9) === 0
        ? { ...unit, arrives: { round: chance.integer(1, 4), edge: chance.pick(EDGES) } }
        : unit;
    }),
  }));
  if (chance.integer(0, 3) > 0) scatter(chance, players, table, terrain);
  return {
    format: 'hueste/scenario@1',
    creatures: CREATURES,
    table,
    terrain,
    ...(chance.integer(0, 3) === 0 && { light: chance.pick(LIGHTS), weather: chance.pick(WEATHERS) }),
    players,
    deployment: 'free',
    victory: randomVictory(chance, players, table),
  };
}

/** About a quarter of the rule numbers, each at an end of its range. */
export function extremeNumbers(chance) {
  const changed = Object.entries(RULE_NUMBERS).filter(() => chance.integer(0, 3) === 0);
  return Object.fromEntries(changed.map(([name, { least, most }]) => [name, chance.pick([least, most])]));
}

/** A legal scenario that may use any rule: two to six players, teams, any terrain, any victory. */
export function randomScenario(seed, numbers = () => ({})) {
  const chance = seededStream(`scenario:${seed}`);
  for (let attempt = 0; attempt < 100; attempt++) {
    const read = scenarioFrom({ ...randomFile(chance), rules: numbers(chance) }, NO_BESTIARY);
    if (read.ok) return read.value;
  }
  throw new Error(`No legal scenario from seed ${seed}`);
}
