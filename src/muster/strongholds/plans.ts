import { band, building } from '../../armies/scenarios/scenery.ts';
import type { Box } from '../../geometry/point.ts';
import type { Coordinates, Table, TerrainPiece } from '../../rules/scenario.ts';
import { BUILDS, type Fortification, type Line, SECTION } from '../../rules/siege/fortification.ts';

export const STRONGHOLDS = ['stockade', 'town', 'keep', 'castle', 'bridge'] as const;

export type Stronghold = (typeof STRONGHOLDS)[number];

/** A stronghold against the north edge of a table. */
export interface GroundPlan {
  readonly fortifications: readonly Fortification[];
  readonly terrain: readonly TerrainPiece[];
  /** The open ground inside, where the reserve stands. */
  readonly yard: Box;
  /** All of it, with its ditch or its river. */
  readonly bounds: Box;
  /** What the attackers must take. */
  readonly place: Coordinates;
}

interface Style {
  readonly wall: 'palisade' | 'rampart';
  readonly cornerTowers: boolean;
  readonly gateTowers: boolean;
  readonly ditch: boolean;
  /** A town runs on beyond the table. */
  readonly rearWall: boolean;
  /** The width and depth of the buildings along its back, and whether there is only one. */
  readonly house: Coordinates;
  readonly hall: boolean;
}

const STYLES: Record<Exclude<Stronghold, 'bridge'>, Style> = {
  stockade: {
    wall: 'palisade',
    cornerTowers: false,
    gateTowers: false,
    ditch: false,
    rearWall: true,
    house: [3, 2.4],
    hall: false,
  },
  town: {
    wall: 'rampart',
    cornerTowers: true,
    gateTowers: false,
    ditch: false,
    rearWall: false,
    house: [3.6, 3],
    hall: false,
  },
  keep: {
    wall: 'rampart',
    cornerTowers: true,
    gateTowers: false,
    ditch: false,
    rearWall: true,
    house: [6, 4],
    hall: true,
  },
  castle: {
    wall: 'rampart',
    cornerTowers: true,
    gateTowers: true,
    ditch: true,
    rearWall: true,
    house: [9, 4],
    hall: true,
  },
};

const WALL = BUILDS.rampart.depth;
const TOWER = BUILDS.tower.depth;
const GATE = SECTION;
/** A curtain of more sections than this has a tower in its middle. */
const LONGEST_CURTAIN = 3;
const HOUSE_PLOT = 5.5;
/** Between a wall and the reserve: room for a deep unit on the walk, and for others to pass. */
const BEHIND_THE_WALL = 3;

function line(id: string, kind: Line['kind'], from: Coordinates, to: Coordinates): Line {
  return { id, kind, from, to };
}

function tower(id: string, at: Coordinates): Fortification {
  return { id, kind: 'tower', at };
}

function housesAlong({ house, hall }: Style, middle: number, width: number, back: number): TerrainPiece[] {
  const count = hall ? 1 : Math.floor(width / HOUSE_PLOT);
  return Array.from({ length: count }, (_, nth) =>
    building(
      [middle + (nth - (count - 1) / 2) * HOUSE_PLOT, back - house[1] / 2],
      house,
      hall ? 0 : ((nth * 7) % 9) - 4,
    ),
  );
}

/** `front` is the number of sections on each side of the gate, and `side` the number in each side wall. */
function walled(style: Style, table: Table, front: number, side: number): GroundPlan {
  const corner = style.cornerTowers ? TOWER / 2 : -WALL / 2;
  const gatehouse = GATE / 2 + (style.gateTowers ? TOWER : 0);
  const hasMiddle = style.cornerTowers && front > LONGEST_CURTAIN;
  const half = gatehouse + front * SECTION + (hasMiddle ? TOWER : 0) + corner;
  const middle = table.width / 2;
  const north = table.depth - (style.rearWall ? Math.abs(corner) : 0);
  const south = north - side * SECTION - corner * (style.rearWall ? 2 : 1);
  const [west, east] = [middle - half, middle + half];
  const flanks = [['west', -1] as const, ['east', 1] as const];
  const towers = flanks.flatMap(([name, sign]) => [
    ...(style.gateTowers ? [tower(`${name}-gate-tower`, [middle + (sign * (GATE + TOWER)) / 2, south])] : []),
    ...(style.cornerTowers ? [tower(`south-${name}-tower`, [middle + sign * half, south])] : []),
    ...(hasMiddle
      ? [tower(`${name}-tower`, [middle + sign * (gatehouse + (front >> 1) * SECTION + TOWER / 2), south])]
      : []),
    ...(style.cornerTowers && style.rearWall ? [tower(`north-${name}-tower`, [middle + sign * half, north])] : []),
  ]);
  const ditch = south - TOWER / 2 - 2;
  const back = north - (style.rearWall ? WALL / 2 : 0.5);
  const inset = WALL / 2 + BEHIND_THE_WALL;
  const yard: Box = [west + inset, south + inset, east - inset, back - style.house[1] - 0.5];
  return {
    fortifications: [
      line('south-wall', style.wall, [west, south], [east, south]),
      line('gate', 'gate', [middle - GATE / 2, south], [middle + GATE / 2, south]),
      line('west-wall', style.wall, [west, south], [west, north]),
      line('east-wall', style.wall, [east, south], [east, north]),
      ...(style.rearWall ? [line('north-wall', style.wall, [west, north], [east, north])] : []),
      ...towers,
      ...(style.ditch
        ? [
            line('ditch', 'ditch', [west - TOWER / 2, ditch], [east + TOWER / 2, ditch]),
            line('drawbridge', 'bridge', [middle, ditch - 1.5], [middle, ditch + 1.5]),
          ]
        : []),
    ],
    terrain: housesAlong(style, middle, 2 * (half - inset), back),
    yard,
    bounds: [west - TOWER / 2, style.ditch ? ditch - 1 : south - WALL / 2, east + TOWER / 2, table.depth],
    place: [middle, (yard[1] + yard[3]) / 2],
  };
}

const RIVER = 4;

function bridged({ width, depth }: Table, rows: number): GroundPlan {
  const [middle, river] = [width / 2, depth - 6 - rows * SECTION];
  const bends = [-2, 1, 0, 0, 0, -1, 2];
  const course = bends.map((bend, nth): Coordinates => [(width * nth) / (bends.length - 1), river + bend]);
  return {
    fortifications: [line('bridge', 'bridge', [middle, river - RIVER / 2 - 1], [middle, river + RIVER / 2 + 1])],
    terrain: [band('water', RIVER, course)],
    yard: [width / 4, river + RIVER / 2 + 1, (3 * width) / 4, depth],
    bounds: [width / 4, river - RIVER / 2, (3 * width) / 4, depth],
    place: [middle, river + RIVER + 4],
  };
}

/** The smallest has size 1, and each size more has a longer front or longer sides. */
export function groundPlan(kind: Stronghold, table: Table, size: number): GroundPlan {
  if (kind === 'bridge') return bridged(table, size + 1);
  const style = STYLES[kind];
  const front = Math.max(kind === 'town' || kind === 'stockade' ? 2 : 1, Math.floor(size / 2) + 1);
  return walled(style, table, front, 2 + Math.floor(size / 3) + (style.cornerTowers ? 0 : 1));
}
