import { seededStream } from '../../dice/seeded.ts';
import { distance, poseAt, shifted } from '../../geometry/point.ts';
import { gapToPolygon, polygonOf } from '../../geometry/polygon.ts';
import { spaceAt } from '../../geometry/space.ts';
import { broken, file, patch, unit } from '../../rules/testing/battle.ts';

// Random grounds on which a way is known to exist, by construction or by a flood fill that shares nothing with the routes.

/** A river from edge to edge, askew by up to `tilt` degrees, with one bridge of the given width. */
export function riverWithBridge(chance, width, tilt) {
  const bridge = poseAt({ x: chance.integer(24, 48), y: 24 }, (360 + chance.integer(-tilt, tilt)) % 360);
  const half = 1 + chance.fraction();
  const bank = (sign) => {
    const far = (ahead) => {
      const start = shifted(bridge, 0, ahead);
      const way = shifted(start, sign, 0);
      return shifted(start, (sign * ((sign > 0 ? 72 : 0) - start.x)) / (way.x - start.x), 0);
    };
    const points = [
      shifted(bridge, (sign * width) / 2, -half),
      far(-half),
      far(half),
      shifted(bridge, (sign * width) / 2, half),
    ];
    return { kind: 'water', polygon: points.map(({ x, y }) => [x, y]) };
  };
  return [bank(1), bank(-1)];
}

/** A river with no bridge, which stops short of the table's edge, or of a cliff that runs along the way. */
function riverWithWayRound(chance, width) {
  const cliff = chance.pick([0, 0, chance.integer(4, 20)]);
  const pieces = [patch('water', cliff + width, 22, 72, 23 + 3 * chance.fraction())];
  if (cliff > 0) pieces.push(patch('building', 0, 12, cliff, 36));
  if (chance.fraction() < 0.5) return pieces;
  return pieces.map(({ kind, polygon }) => ({ kind, polygon: polygon.map(([x, y]) => [72 - x, y]) }));
}

function crag(chance) {
  const middle = { x: chance.integer(0, 72), y: chance.integer(8, 40) };
  const points = chance.integer(3, 9);
  const turn = chance.integer(0, 359);
  const polygon = Array.from({ length: points }, (_, nth) => {
    const { x, y } = shifted(
      poseAt(middle, (turn + Math.floor((nth * 360) / points)) % 360),
      0,
      1 + chance.fraction() * 8,
    );
    return [x, y];
  });
  return { kind: chance.pick(['water', 'building', 'water', 'woods']), polygon };
}

/** Whether a disc that holds any tray can roll from one point to another. */
function rolls(terrain, from, to) {
  const pieces = terrain
    .filter(({ kind }) => kind !== 'woods')
    .map(({ polygon }) => polygonOf(polygon.map(([x, y]) => ({ x, y }))));
  const isFree = (x, y) =>
    x >= 4 &&
    y >= 4 &&
    x <= 68 &&
    y <= 44 &&
    pieces.every((piece) => gapToPolygon(spaceAt({ x, y, facing: 0 }, 0.1, 0.1), piece) > 3.6);
  const seen = new Set([from.x * 100 + from.y]);
  for (const cell of seen) {
    const [x, y] = [Math.floor(cell / 100), cell % 100];
    if (!isFree(x, y)) continue;
    if (distance({ x, y }, to) === 0) return true;
    for (const step of [1, -1, 100, -100]) seen.add(cell + step);
  }
  return false;
}

/** Each with the narrowest bridge that it can cross. Along an edge, a loose one needs a little over 2". */
const MARCHERS = [
  [20, 'soldier', {}, 5.1],
  [25, 'soldier', {}, 5.3],
  [10, 'soldier', {}, 5.1],
  [6, 'lancer', {}, 5.2],
  [18, 'gnome', {}, 5.2],
  [15, 'soldier', { formation: 'unformed' }, 1.5],
  [1, 'titan', {}, 1.5],
];

/** The nth scenario file: one unit in the south, and a way for it to the one in the north. */
export function crossing(nth) {
  const chance = seededStream(`crossing-${nth}`);
  const [count, creature, more, narrowest] = MARCHERS[nth % MARCHERS.length];
  for (;;) {
    const from = { x: chance.integer(5, 67), y: chance.integer(4, 7) };
    const to = { x: chance.integer(5, 67), y: chance.integer(41, 44) };
    const bridged = nth % 3 === 0;
    const terrain = bridged
      ? nth % 2 === 0
        ? riverWithBridge(chance, narrowest + chance.fraction(), 12)
        : riverWithWayRound(chance, Math.max(narrowest, 2.1) + chance.fraction())
      : Array.from({ length: chance.integer(4, 14) }, () => crag(chance));
    const front = (centre) => Object.values(shifted(poseAt(centre, chance.integer(0, 359)), 0, 1));
    const data = file([unit('a', count, creature, front(from), more)], [unit('foe', 10, 'golem', front(to))], {
      terrain,
      victory: { kind: 'annihilation', rounds: 60 },
    });
    if (broken(data).length === 0 && (bridged || rolls(terrain, from, to))) return data;
  }
}
