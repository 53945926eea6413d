import { band, building, patch, wall } from '../armies/scenarios/scenery.ts';
import { seededStream } from '../dice/seeded.ts';
import type { Coordinates, TerrainPiece } from '../rules/scenario.ts';
import type { Post } from './draw-up.ts';
import type { Ground } from './reader/lexicon.ts';
import type { Stronghold } from './strongholds/index.ts';

export type FieldGround = Exclude<Ground, Stronghold>;

/** An army on its part of the table. */
export interface Camp {
  readonly grounds: readonly FieldGround[];
  readonly posts: readonly Post[];
  /** The length of edge that it has. */
  readonly width: number;
  /** From its first line to its own edge. */
  readonly deep: number;
  /** From the centre to the end of its longest line. */
  readonly reach: number;
  at(right: number, back: number): Coordinates;
}

const LEAST_VILLAGE = 26;
/** From a unit's front to the middle of its wall: near enough to shelter behind, and to shoot over. */
const WALL_AHEAD = 0.5;
const HOUSE_PLOT = 8;
const FORD = 14;

/** What stands in for each stronghold where no siege can be laid out. */
const IN_THE_FIELD: Readonly<Partial<Record<Ground, FieldGround>>> = {
  castle: 'walledVillage',
  town: 'walledVillage',
  keep: 'walledVillage',
  stockade: 'walledVillage',
  bridge: 'river',
} satisfies Record<Stronghold, FieldGround>;

/** Each kind once. A village with a wall is a walled village. */
export function fieldGrounds(grounds: readonly Ground[]): FieldGround[] {
  const kinds = new Set(grounds.map((ground) => IN_THE_FIELD[ground] ?? (ground as FieldGround)));
  if (kinds.has('village') && kinds.has('wall')) kinds.add('walledVillage');
  return [...kinds].filter((kind) => !kinds.has('walledVillage') || (kind !== 'village' && kind !== 'wall'));
}

export function isSettled(grounds: readonly FieldGround[]): boolean {
  return grounds.includes('walledVillage') || grounds.includes('village');
}

/** Houses go up on the plots that the army leaves free, so it is never in their way. */
function housesOf({ posts, deep, at }: Camp, reach: number): TerrainPiece[] {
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

export function piecesOf(ground: FieldGround, camp: Camp): TerrainPiece[] {
  const { at, reach, deep, width } = camp;
  const end = Math.max(reach + 1, isSettled(camp.grounds) ? LEAST_VILLAGE / 2 : 0);
  const front = wall(at(-end, -WALL_AHEAD), at(end, -WALL_AHEAD));
  const bank = (from: number, to: number): Coordinates[] => [at(from, -5), at((from + to) / 2, -6), at(to, -5)];
  switch (ground) {
    case 'walledVillage':
      return [
        front,
        ...[-end, end].map((right) => wall(at(right, -WALL_AHEAD), at(right, deep))),
        ...housesOf(camp, end),
      ];
    case 'village':
      return housesOf(camp, end);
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
