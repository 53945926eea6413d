import { clamp, type Point } from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import { gapToPoint } from '../../geometry/space.ts';
import { isBlast } from '../creature.ts';
import type { Position, Unit } from '../position.ts';
import { powersOf } from '../power.ts';
import type { Terrain } from '../terrain.ts';
import { flies } from '../troops.ts';
import { bitesOf, blastBites } from './blows.ts';
import { hasLadders, isOnFoot, reachesWallTop } from './climbers.ts';
import { footingOf } from './footing.ts';
import { isBarrier, isWall, type Work } from './fortification.ts';

/** For each inch of the table, the number of the enclosure that it is in; 0 under a wall. */
const charted = new WeakMap<Terrain, Int32Array>();

function chartOf({ terrain, table }: Position): Int32Array {
  const [columns, rows] = [Math.ceil(table[2]), Math.ceil(table[3])];
  const cells = new Int32Array(columns * rows).fill(-1);
  for (const piece of terrain.impassable) {
    const work = terrain.works.find(({ id }) => id === piece.work);
    const [west, south, east, north] = piece.box;
    for (let y = Math.max(0, Math.floor(south - 1)); y < Math.min(rows, north + 1); y++) {
      for (let x = Math.max(0, Math.floor(west - 1)); x < Math.min(columns, east + 1); x++) {
        const point = { x: x + 0.5, y: y + 0.5 };
        if (work ? gapToPoint(work.space, point) < 0.5 : contains(piece, point)) cells[y * columns + x] = 0;
      }
    }
  }
  for (let start = 0; start < cells.length; start++) {
    for (const open = [start]; open.length > 0; ) {
      const cell = open.pop() as number;
      if (cells[cell] !== -1) continue;
      cells[cell] = start + 1;
      open.push(cell - columns, cell + columns);
      if (cell % columns > 0) open.push(cell - 1);
      if (cell % columns < columns - 1) open.push(cell + 1);
    }
  }
  return cells;
}

/** Two points have the same number if one can walk between them with every gate shut. It is 0 on a wall. */
export function enclosureAt(position: Position, { x, y }: Point): number {
  const [columns, rows] = [Math.ceil(position.table[2]), Math.ceil(position.table[3])];
  const cells = charted.get(position.terrain) ?? chartOf(position);
  charted.set(position.terrain, cells);
  return cells[clamp(Math.floor(y), 0, rows - 1) * columns + clamp(Math.floor(x), 0, columns - 1)] ?? 0;
}

/** Whether a unit can bring a work down, given time. */
function canBreach({ rules }: Position, unit: Unit, work: Work): boolean {
  const { near, far } = bitesOf(unit, work, rules);
  return (
    near + far > 0 ||
    powersOf(unit).some(({ power, usesLeft }) => usesLeft > 0 && isBlast(power) && blastBites(power, work))
  );
}

/** The side whose walls stand on the table, if only one side's do. */
export function besiegedSide({ terrain }: Position): string | undefined {
  const owners = new Set(terrain.works.filter(({ height }) => height > 0).map(({ side }) => side));
  return owners.size === 1 ? [...owners][0] : undefined;
}

/** Whether the walls keep every enemy from a side, and none of them can climb, fly over or breach them. */
export function isShutOut(position: Position, besieged: string): boolean {
  const units = position.units.filter(({ status }) => status === 'active' || status === 'reserve');
  const attackers = units.filter(({ side }) => side !== besieged);
  const barriers = position.terrain.works.filter(isBarrier);
  const hasTower = attackers.some(({ effects }) => effects.liftsTroops);
  const climbs = (unit: Unit): boolean =>
    hasLadders(position, unit) || reachesWallTop(unit) || (hasTower && isOnFoot(position, unit));
  const hasMeans = (unit: Unit): boolean =>
    flies(unit) ||
    unit.status === 'reserve' ||
    footingOf(position, unit).on !== undefined ||
    barriers.some((work) => (isWall(work) && climbs(unit)) || canBreach(position, unit, work));
  if (barriers.length === 0 || attackers.some(hasMeans)) return false;
  const reached = new Set(attackers.map(({ space }) => enclosureAt(position, space.centre)));
  reached.delete(0);
  const { victory } = position.scenario;
  const prizes = [
    ...(victory.kind === 'take' ? [{ x: victory.place[0], y: victory.place[1] }] : []),
    ...units
      .filter(({ side }) => side === besieged)
      .map((unit) => (unit.status === 'active' ? unit.space.centre : undefined)),
    // A walk is reached by the stairs behind it.
    ...barriers.map(({ space }) => ({
      x: space.x - space.aheadX * (space.depth + 1),
      y: space.y - space.aheadY * (space.depth + 1),
    })),
  ];
  return reached.size > 0 && prizes.every((point) => point && !reached.has(enclosureAt(position, point)));
}
