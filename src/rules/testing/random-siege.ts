import { seededStream } from '../../dice/seeded.ts';
import { scenarioFrom } from '../../formats/scenario.ts';
import { between, poseAt, shifted } from '../../geometry/point.ts';
import { poseOf } from '../../geometry/space.ts';
import { setUnit } from '../census.ts';
import { setDownRefusal } from '../clear-space.ts';
import { standingRefusal } from '../siege/check.ts';
import { postsAt } from '../siege/climb.ts';
import { hasWalk } from '../siege/fortification.ts';
import { startingPosition } from '../start.ts';
import { unitFrom } from '../troops.ts';
import { NO_BESTIARY } from './battle.ts';
import { CREATURES, randomUnit } from './random-scenario.ts';
import { ENGINES } from './siege.ts';

const MIDDLE = { x: 30, y: 27 };
const pair = ({ x, y }) => [x, y];

/** A ring of walls at any angle, which may have towers, a gate, a gap, a ditch and a bridge, and may be half ruined. */
function randomFort(chance) {
  const sides = chance.integer(4, 6);
  const turn = chance.integer(0, 359);
  const ring = (radius) =>
    Array.from({ length: sides }, (_, nth) =>
      shifted(poseAt(MIDDLE, turn + Math.floor((nth * 360) / sides)), 0, radius),
    );
  const radius = chance.integer(11, 14);
  const [corners, outer] = [ring(radius), ring(radius + 7)];
  const sometimes = (odds, ...things) => (chance.integer(1, odds) === 1 ? things : []);
  const kind = chance.pick(['palisade', 'rampart']);
  const along = (points, share) => between(points[0], points[1], share);
  const ditch = [
    { id: 'ditch', kind: 'ditch', from: pair(outer[0]), to: pair(outer[1]) },
    {
      id: 'bridge',
      kind: 'bridge',
      from: pair(between(along(outer, 0.5), MIDDLE, -0.12)),
      to: pair(between(along(outer, 0.5), MIDDLE, 0.12)),
    },
  ];
  return [
    ...corners.slice(0, chance.integer(0, 5) === 0 ? -1 : sides).map((from, nth) => ({
      id: `wall${nth}`,
      kind,
      from: pair(from),
      to: pair(corners[(nth + 1) % sides]),
      hp: chance.pick([10, 40, 120]),
      ...sometimes(8, { damage: 40 })[0],
    })),
    ...corners.flatMap((at, nth) =>
      sometimes(3, { id: `tower${nth}`, kind: 'tower', at: pair(at), hp: chance.pick([20, 200]) }),
    ),
    {
      id: 'gate',
      kind: 'gate',
      from: pair(along(corners, 0.3)),
      to: pair(along(corners, 0.7)),
      open: chance.integer(0, 5) === 0,
    },
    ...sometimes(2, ...ditch),
  ].map((drawn) => ({ ...drawn, owner: 'north' }));
}

/** The garrison on the walls or within them, and the attackers anywhere about. */
function placed(chance, scenario) {
  const empty = startingPosition(scenario);
  const position = { ...empty, units: [] };
  const walks = empty.terrain.works.filter(hasWalk);
  const spotFor = (player, setup) => {
    const post = player.id === 'north' && walks.length > 0 && chance.integer(0, 1) === 0;
    if (post) return poseOf(postsAt(chance.pick(walks), unitFrom(scenario, player, setup))[0]);
    const out = player.id === 'north' ? chance.integer(0, 6) : chance.integer(14, 24);
    return poseAt(shifted(poseAt(MIDDLE, chance.integer(0, 359)), 0, out), chance.integer(0, 359));
  };
  const place = (player, setup) => {
    for (let attempt = 0; attempt < 30; attempt++) {
      const at = spotFor(player, setup);
      const unit = unitFrom(scenario, player, { ...setup, at });
      if (standingRefusal(position, unit) ?? setDownRefusal(position, unit, unit.space)) continue;
      setUnit(position, position.units.length, unit);
      return { ...setup, at };
    }
    return [];
  };
  return scenario.players.map((player) => ({
    ...player,
    units: player.units.flatMap((setup) => place(player, setup)),
  }));
}

/** A legal siege of two sides, with any troops and engines. */
export function randomSiege(seed) {
  const chance = seededStream(`siege:${seed}`);
  const army = (id, most) =>
    Array.from({ length: chance.integer(2, most) }, (_, nth) =>
      chance.integer(0, 4) === 0
        ? { id: `${id}${nth}`, creature: chance.pick(Object.keys(ENGINES)) }
        : randomUnit(chance, `${id}${nth}`),
    );
  for (let attempt = 0; attempt < 100; attempt++) {
    const rounds = chance.integer(4, 10);
    const file = {
      format: 'hueste/scenario@1',
      creatures: { ...CREATURES, ...ENGINES },
      table: { width: 60, depth: 54 },
      fortifications: randomFort(chance),
      deployment: 'free',
      players: [
        { id: 'south', units: army('a', 7), ladders: chance.integer(0, 4) > 0 },
        { id: 'north', units: army('d', 4) },
      ],
      victory: chance.pick([
        { kind: 'take', defender: 'north', place: pair(MIDDLE), rounds: chance.pick([rounds, undefined]) },
        { kind: 'annihilation', rounds },
      ]),
    };
    const draft = scenarioFrom(file, NO_BESTIARY);
    const read = draft.ok ? scenarioFrom({ ...file, players: placed(chance, draft.value) }, NO_BESTIARY) : draft;
    if (read.ok) return read.value;
  }
  throw new Error(`No legal siege from seed ${seed}`);
}
