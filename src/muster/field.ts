import { patch } from '../armies/scenarios/scenery.ts';
import { type Box, clamp, type Pose } from '../geometry/point.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { Unit } from '../rules/position.ts';
import type { Coordinates, Edge, Table, TerrainPiece } from '../rules/scenario.ts';
import { speedOf } from '../rules/troops.ts';
import { facingInFrom } from '../rules/zones.ts';
import { drawUp } from './draw-up.ts';
import type { Ground } from './reader/lexicon.ts';
import { type Camp, fieldGrounds, isSettled, piecesOf } from './scenery.ts';

/** One side's units that start on the table, and the ground that the list gives it. */
export interface Fielded {
  readonly units: readonly Unit[];
  readonly grounds: readonly Ground[];
}

export interface Field {
  readonly table: Table;
  readonly terrain: readonly TerrainPiece[];
  readonly poses: ReadonlyMap<string, Pose>;
  /** Each side's ground, if there are more than two. */
  readonly zones?: readonly Box[];
}

/** The edge of each side in turn. */
export const HOMES: readonly Edge[] = ['south', 'north', 'west', 'east', 'south', 'north'];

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
/** For more than two sides. */
const SQUARER: readonly Size[] = [
  { width: 72, depth: 72, deep: 10 },
  { width: 96, depth: 96, deep: 16 },
  { width: 144, depth: 96, deep: 14 },
  { width: 144, depth: 96, deep: 24 },
];
/** At each end of a line: between two sides, and among more, whose wings must start apart. */
const MARGIN = { two: 4, more: 9 };
/** A village takes this share of its edge at most, and keeps its back row for houses. */
const VILLAGE_SHARE = 0.6;
const BACK_ROW = 5;
const LEAST_SETTLED = { width: 48, deep: 10 };

function campOf({ units, grounds: named }: Fielded, size: Size, seat: number, sides: number): Camp | undefined {
  const [home, { deep }, grounds] = [HOMES[seat], size, fieldGrounds(named)];
  const isAcross = home === 'south' || home === 'north';
  const sharing = HOMES.slice(0, sides).filter((edge) => edge === home).length;
  const width = ((isAcross ? size.width : size.depth) - (sides > 2 ? 2 * deep : 0)) / sharing;
  const shift = sharing === 1 ? 0 : (seat < 2 ? -width : width) / 2;
  const posts = isSettled(grounds)
    ? drawUp(units, width * VILLAGE_SHARE, deep - BACK_ROW)
    : drawUp(units, width - 2 * MARGIN[sides > 2 ? 'more' : 'two'], deep);
  if (!posts || (isSettled(grounds) && (width < LEAST_SETTLED.width || deep < LEAST_SETTLED.deep))) return undefined;
  const reach = Math.max(3, ...posts.map(({ right, unit }) => Math.abs(right) + unit.space.width / 2));
  const at = (right: number, back: number): Coordinates => {
    const [along, inward] = [right + shift, deep - back];
    if (isAcross)
      return home === 'south' ? [size.width / 2 + along, inward] : [size.width / 2 - along, size.depth - inward];
    return home === 'west' ? [inward, size.depth / 2 - along] : [size.width - inward, size.depth / 2 + along];
  };
  return { grounds, posts, width, deep, reach, at };
}

function zoneOf({ at, width, deep }: Camp): Box {
  const [[x, y], [x2, y2]] = [at(MARGIN.two - width / 2, 0), at(width / 2 - MARGIN.two, deep)];
  return [Math.min(x, x2), Math.min(y, y2), Math.max(x, x2), Math.max(y, y2)];
}

/** Something to fight round, on the wings, where it is in no army's way. Neither army is nearer to it. */
function sceneryOf({ width, depth }: Size): TerrainPiece[] {
  const across: Coordinates = [width / 7, 10];
  return [patch('woods', [width * 0.89, depth / 2], across, 10), patch('hill', [width * 0.14, depth / 2], across, -10)];
}

/** So wide that the fastest cannot march up and be charged, or charge, in the first round. */
function gapBetween(hosts: readonly Fielded[]): number {
  const speed = Math.max(0, ...hosts.flatMap(({ units }) => units.map(speedOf)));
  const { formedMove, chargeReach } = STANDARD_NUMBERS;
  return clamp(2 * Math.ceil((speed * (formedMove + chargeReach) + 1) / 2), GAP.usual, GAP.most);
}

function sizesFor(hosts: readonly Fielded[]): Size[] {
  if (hosts.length > 2) return [...SQUARER];
  const sizes = (gap: number): Size[] => TABLES.map((table) => ({ ...table, deep: (table.depth - gap) / 2 }));
  return [...sizes(gapBetween(hosts)), ...sizes(GAP.least).slice(-1)].filter(({ deep }) => deep >= LEAST_DEEP);
}

/** The smallest table that holds the armies, with its terrain and every unit's pose. */
export function fieldFor(hosts: readonly Fielded[]): Field | undefined {
  for (const size of sizesFor(hosts)) {
    const camps = hosts.map((host, seat) => campOf(host, size, seat, hosts.length));
    if (!camps.every((camp) => camp !== undefined)) continue;
    const byRiver = camps.findLast(({ grounds }) => grounds.includes('river'));
    const isBare = byRiver || hosts.length > 2 || camps.some(({ grounds }) => grounds.includes('open'));
    const terrain = camps.flatMap((camp) =>
      camp.grounds
        .filter((ground) => ground !== 'river' || camp === byRiver)
        .flatMap((ground) => piecesOf(ground, camp)),
    );
    const poses = camps.flatMap(({ posts, at }, seat) =>
      posts.map(({ unit, right, back }): [string, Pose] => {
        const [x = 0, y = 0] = at(right, back).map((inches) => Math.round(inches * 100) / 100);
        return [unit.id, { x, y, facing: facingInFrom(HOMES[seat] ?? 'south') }];
      }),
    );
    return {
      table: { width: size.width, depth: size.depth },
      terrain: [...(isBare ? [] : sceneryOf(size)), ...terrain],
      poses: new Map(poses),
      zones: hosts.length > 2 ? camps.map(zoneOf) : undefined,
    };
  }
  return undefined;
}
