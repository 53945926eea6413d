import type { Point } from '../geometry/point.ts';
import { contains, type Polygon, polygonOf } from '../geometry/polygon.ts';
import type { PatchKind } from './patches.ts';
import type { TerrainKind, TerrainPiece } from './scenario.ts';

export interface Piece extends Polygon {
  readonly kind: TerrainKind | PatchKind;
  /** Its place in the scenario's list. */
  readonly index: number;
}

/** The pieces, sorted once by what they do. */
export interface Terrain {
  readonly pieces: readonly Piece[];
  /** @internal */
  readonly difficult: readonly Piece[];
  /** @internal */
  readonly impassable: readonly Piece[];
  /** @internal */
  readonly hills: readonly Piece[];
  /** @internal */
  readonly woods: readonly Piece[];
  /** @internal */
  readonly walls: readonly Piece[];
  /** @internal */
  readonly buildings: readonly Piece[];
  /** @internal */
  readonly fogs: readonly Piece[];
}

export function terrainOf(list: readonly TerrainPiece[]): Terrain {
  const pieces = list.map(({ kind, polygon }, index): Piece => {
    const { points, edges, box, ring } = polygonOf(polygon.map(([x, y]) => ({ x, y })));
    return { points, edges, box, ring, kind, index };
  });
  const only = (...kinds: Piece['kind'][]): Piece[] => pieces.filter((piece) => kinds.includes(piece.kind));
  return {
    pieces,
    difficult: only('woods', 'rough', 'wall'),
    impassable: only('water', 'building'),
    hills: only('hill'),
    woods: only('woods'),
    walls: only('wall'),
    buildings: only('building'),
    fogs: [],
  };
}

export function isIn(pieces: readonly Piece[], point: Point): boolean {
  for (const piece of pieces) if (contains(piece, point)) return true;
  return false;
}
