import { facingToward, type Point, poseAt, shifted } from '../geometry/point.ts';
import { gapToPolygon, polygonOf } from '../geometry/polygon.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import type { Template } from './blast.ts';
import type { Fog } from './creature.ts';
import type { Position } from './position.ts';
import type { Coordinates } from './scenario.ts';
import { type Piece, pieceOf, type Terrain } from './terrain.ts';

export const PATCH_KINDS = ['fog', 'fire'] as const;

export type PatchKind = (typeof PATCH_KINDS)[number];

/** Fog or a wall of fire, which a power has left on the ground. */
export interface Patch {
  readonly kind: PatchKind;
  /** Its last round. */
  readonly until: number;
  /** A wall may be in several stretches. At a real table there are none: the players mark it. */
  readonly polygons: readonly (readonly Coordinates[])[];
}

const FOG_CORNERS = 18;
const WALL_THICKNESS = 0.5;
/** A wall is raised in this many lengths, each of which a unit may keep from rising. */
const WALL_LENGTHS = 16;
/** Far enough from a unit that it does not stand in the fire. */
const CLEARANCE = 0.05;

const coordinatesOf = ({ x, y }: Point): Coordinates => [x, y];

export function fogAround({ power, from, at }: Template<Fog>): Patch['polygons'] {
  const facing = facingToward(from, at);
  const corner = (nth: number): Point =>
    shifted(poseAt(at, normalFacing(facing + (360 / FOG_CORNERS) * nth)), 0, power.radius);
  return [Array.from({ length: FOG_CORNERS }, (_, nth) => coordinatesOf(corner(nth)))];
}

/** A wall across the line of aim, with a gap wherever a unit stands. */
export function wallAcross({ units }: Position, { power, from, at }: Template): Patch['polygons'] {
  const middle = poseAt(at, facingToward(from, at));
  const along = (nth: number): number => (nth / WALL_LENGTHS - 0.5) * (power.length ?? 0);
  const stretch = (first: number, last: number): Point[] => [
    shifted(middle, along(first), -WALL_THICKNESS / 2),
    shifted(middle, along(last), -WALL_THICKNESS / 2),
    shifted(middle, along(last), WALL_THICKNESS / 2),
    shifted(middle, along(first), WALL_THICKNESS / 2),
  ];
  const rises = (nth: number): boolean => {
    const ground = polygonOf(stretch(nth, nth + 1));
    return units.every(({ status, space }) => status !== 'active' || gapToPolygon(space, ground) > CLEARANCE);
  };
  const polygons: Coordinates[][] = [];
  for (let first = 0, nth = 0; nth <= WALL_LENGTHS; nth++) {
    if (nth < WALL_LENGTHS && rises(nth)) continue;
    if (nth > first) polygons.push(stretch(first, nth).map(coordinatesOf));
    first = nth + 1;
  }
  return polygons;
}

export function isPatch({ kind }: Piece): boolean {
  return kind === 'fog' || kind === 'fire';
}

/** The ground with these patches on it, and no others. */
export function withPatches(terrain: Terrain, patches: readonly Patch[]): Terrain {
  const ground = terrain.pieces.filter((piece) => !isPatch(piece));
  if (patches.length === 0 && ground.length === terrain.pieces.length) return terrain;
  const added = patches
    .flatMap(({ kind, polygons }) => polygons.map((polygon) => ({ kind, polygon })))
    .map(({ kind, polygon }, nth): Piece => {
      return pieceOf(
        polygon.map(([x, y]) => ({ x, y })),
        kind,
        ground.length + nth,
      );
    });
  const fires = added.filter(({ kind }) => kind === 'fire');
  const barriers = terrain.impassable.filter((piece) => !isPatch(piece));
  const unchanged = fires.length === 0 && barriers.length === terrain.impassable.length;
  return {
    ...terrain,
    pieces: [...ground, ...added],
    // Routes are remembered for as long as this list is the same one.
    impassable: unchanged ? terrain.impassable : [...barriers, ...fires],
    unbuilt: [...terrain.unbuilt.filter((piece) => !isPatch(piece)), ...fires],
    fogs: added.filter(({ kind }) => kind === 'fog'),
  };
}
