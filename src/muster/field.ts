import { band, building, patch, wall } from '../armies/scenarios/scenery.ts';
import { seededStream } from '../dice/seeded.ts';
import { clamp, type Pose } from '../geometry/point.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { Unit } from '../rules/position.ts';
import type { Coordinates, Table, TerrainPiece } from '../rules/scenario.ts';
import { speedOf } from '../rules/troops.ts';
import { drawUp, type Post } from './draw-up.ts';
import type { Ground } from './reader/read.ts';

/** One side's units that start on the table, and the ground that the list gives it. */
export interface Host {
  readonly units: readonly Unit[];
  readonly grounds: readonly Ground[];
}

export interface Field {
  readonly table: Table;
  readonly terrain: readonly TerrainPiece[];
  readonly poses: ReadonlyMap<string, Pose>;
}

/** From the smallest. */
const TABLES: readonly Table[] = [
  { width: 48, depth: 48 },
  { width: 72, depth: 48 },
  { width: 72, depth: 60 },
  { width: 96, depth: 72 },
  { width: 120, depth: 84 },
  { width: 144, depth: 96 },
];

/** A table, with the depth that an army has on it. */
interface Size extends Table {
  readonly deep: number;
}

/** Between the first lines. The least is for armies that would not fit otherwise. */
const GAP = { least: 18, usual: 28, most: 38 };
const LEAST_DEEP = 7;
const MARGIN = 4;
/** A village takes this share of the table's width at most, and keeps its back row for houses. */
const VILLAGE_SHARE = 0.6;
const BACK_ROW = 5;
const LEAST_VILLAGE = 26;
/** From a unit's front to the middle of its wall: near enough to shelter behind, and to shoot over. */
const WALL_AHEAD = 0.5;
const HOUSE_PLOT = 8;
const FORD = 14;

/** An army on its half of the table. */
interface Half {
  readonly grounds: readonly Ground[];
  readonly posts: readonly Post[];
  /** From its first line to its own edge. */
  readonly deep: number;
  /** From the centre to the end of its longest line. */
  readonly reach: number;
  at(right: number, back: number): Coordinates;
}

function isSettled(grounds: readonly Ground[]): boolean {
  return grounds.includes('fort') || grounds.includes('village');
}

function halfOf({ units, grounds }: Host, size: Size, north: boolean): Half | undefined {
  const settled = isSettled(grounds);
  const { deep } = size;
  const posts = settled
    ? drawUp(units, size.width * VILLAGE_SHARE, deep - BACK_ROW)
    : drawUp(units, size.width - 2 * MARGIN, deep);
  if (!posts || (settled && size.width === TABLES[0]?.width)) return undefined;
  const reach = Math.max(3, ...posts.map(({ right, unit }) => Math.abs(right) + unit.space.width / 2));
  const at = (right: number, back: number): Coordinates =>
    north ? [size.width / 2 - right, size.depth - deep + back] : [size.width / 2 + right, deep - back];
  return { grounds, posts, deep, reach, at };
}

/** Houses go up on the plots that the army leaves free, so it is never in their way. */
function housesOf({ posts, deep, at }: Half, reach: number): TerrainPiece[] {
  const chance = seededStream(`village ${reach} ${posts.length}`);
  const plots = Math.floor((2 * reach - 2) / HOUSE_PLOT);
  const houses: TerrainPiece[] = [];
  for (let back = deep - 3; back > 6; back -= 6) {
    for (let plot = 0; plot < plots; plot++) {
      const right = (plot - (plots - 1) / 2) * HOUSE_PLOT + chance.integer(-1, 1) / 2;
      const isUnder = ({ unit: { space }, ...post }: Post): boolean =>
        Math.abs(post.right - right) < space.width / 2 + 3 &&
        Math.abs(post.back + space.depth / 2 - back) < space.depth / 2 + 2.5;
      const isStreet = back < deep - 3 && plot % 2 === 1;
      const house = building(
        at(right, back),
        [chance.integer(6, 8) / 2, chance.integer(5, 6) / 2],
        chance.integer(-8, 8),
      );
      if (!isStreet && !posts.some(isUnder)) houses.push(house);
    }
  }
  return houses;
}

function piecesOf(ground: Ground, half: Half, { width }: Size): TerrainPiece[] {
  const { at, reach, deep } = half;
  const end = Math.max(reach + 1, isSettled(half.grounds) ? LEAST_VILLAGE / 2 : 0);
  const front = wall(at(-end, -WALL_AHEAD), at(end, -WALL_AHEAD));
  const bank = (from: number, to: number): Coordinates[] => [at(from, -5), at((from + to) / 2, -6), at(to, -5)];
  switch (ground) {
    case 'fort':
      return [
        front,
        ...[-end, end].map((right) => wall(at(right, -WALL_AHEAD), at(right, deep))),
        ...housesOf(half, end),
      ];
    case 'village':
      return housesOf(half, end);
    case 'wall':
      return [front];
    case 'river': {
      const ford = Math.max(FORD, reach) / 2;
      const waters = [bank(-width / 2, -ford), bank(ford, width / 2)].map((line) => band('water', 3, line));
      return [band('rough', 3, bank(-ford, ford)), ...waters];
    }
    case 'open':
      return [];
    default:
      return [patch(ground, at(0, 2.5), [Math.min(width - 8, 2.3 * reach + 6), Math.min(12, 1.7 * (deep - 2.5))])];
  }
}

/** Something to fight round, on the wings, where it is in no army's way. */
function sceneryOf({ width }: Size, [south, north]: readonly [Half, Half]): TerrainPiece[] {
  const [near, far] = [south.at(0, 0)[1], north.at(0, 0)[1]];
  const across: Coordinates = [width / 7, Math.min(12, (far - near) * 0.45)];
  return [
    patch('woods', [width * 0.89, near + (far - near) * 0.55], across, 10),
    patch('hill', [width * 0.16, near + (far - near) * 0.4], across, -10),
  ];
}

/** So wide that the fastest cannot march up and be charged, or charge, in the first round. */
function gapBetween(hosts: readonly Host[]): number {
  const speed = Math.max(0, ...hosts.flatMap(({ units }) => units.map(speedOf)));
  const { formedMove, chargeReach } = STANDARD_NUMBERS;
  return clamp(2 * Math.ceil((speed * (formedMove + chargeReach) + 1) / 2), GAP.usual, GAP.most);
}

function sizesFor(hosts: readonly Host[]): Size[] {
  const sizes = (gap: number): Size[] => TABLES.map((table) => ({ ...table, deep: (table.depth - gap) / 2 }));
  return [...sizes(gapBetween(hosts)), ...sizes(GAP.least).slice(-1)].filter(({ deep }) => deep >= LEAST_DEEP);
}

/** The smallest table that holds both armies, with its terrain and every unit's pose. The first army is south. */
export function fieldFor([first, second]: readonly [Host, Host]): Field | undefined {
  for (const size of sizesFor([first, second])) {
    const [south, north] = [halfOf(first, size, false), halfOf(second, size, true)];
    if (!south || !north) continue;
    const halves = [south, north] as const;
    const hasRiver = (half: Half): boolean => half.grounds.includes('river');
    const isBare = halves.some((half) => half.grounds.includes('open') || hasRiver(half));
    const terrain = halves.flatMap((half) => {
      const covered = (ground: Ground): boolean =>
        ((ground === 'village' || ground === 'wall') && half.grounds.includes('fort')) ||
        (ground === 'river' && half === south && hasRiver(north));
      return [...new Set(half.grounds)]
        .filter((ground) => !covered(ground))
        .flatMap((ground) => piecesOf(ground, half, size));
    });
    const poses = halves.flatMap((half) =>
      half.posts.map(({ unit, right, back }): [string, Pose] => {
        const [x = 0, y = 0] = half.at(right, back).map((inches) => Math.round(inches * 100) / 100);
        return [unit.id, { x, y, facing: half === south ? 0 : 180 }];
      }),
    );
    const table = { width: size.width, depth: size.depth };
    return { table, terrain: [...(isBare ? [] : sceneryOf(size, halves)), ...terrain], poses: new Map(poses) };
  }
  return undefined;
}
