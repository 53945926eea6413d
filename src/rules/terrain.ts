import type { Point } from '../geometry/point.ts';
import { contains, type Polygon, polygonOf } from '../geometry/polygon.ts';
import type { PatchKind } from './patches.ts';
import type { TerrainKind, TerrainPiece } from './scenario.ts';
import type { Work } from './siege/fortification.ts';

export interface Piece extends Polygon {
  readonly kind: TerrainKind | PatchKind;
  /** Its place in the scenario's list. */
  readonly index: number;
  /** The section of a fortification that it is part of, if it is in no such list. */
  readonly work: string | undefined;
}

/** The pieces, sorted once by what they do. */
export interface Terrain {
  readonly pieces: readonly Piece[];
  /** The fortifications, in sections. A field battle has none. */
  readonly works: readonly Work[];
  /** What is impassable apart from the works. @internal */
  readonly unbuilt: readonly Piece[];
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

/** Written out, so that all pieces share one shape. */
export function pieceOf(outline: readonly Point[], kind: Piece['kind'], index: number, work?: string): Piece {
  const { points, edges, box, ring, frame } = polygonOf(outline);
  return { points, edges, box, ring, frame, kind, index, work };
}

export function terrainOf(list: readonly TerrainPiece[]): Terrain {
  const pieces = list.map(({ kind, polygon }, index) =>
    pieceOf(
      polygon.map(([x, y]) => ({ x, y })),
      kind,
      index,
    ),
  );
  const only = (...kinds: Piece['kind'][]): Piece[] => pieces.filter((piece) => kinds.includes(piece.kind));
  const impassable = only('water', 'building');
  return {
    pieces,
    works: [],
    unbuilt: impassable,
    difficult: only('woods', 'rough', 'wall'),
    impassable,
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
