import { seededStream } from '../../dice/seeded.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import type { Coordinates, Table, TerrainKind, TerrainPiece } from '../../rules/scenario.ts';

export const STANDARD_TABLE: Table = { width: 72, depth: 48 };
export const SMALL_TABLE: Table = { width: 48, depth: 36 };

const OUTLINE_STEP = 20;

export function tenths(x: number, y: number): Coordinates {
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

/** An offset from a centre, turned anticlockwise. */
function offset([x, y]: Coordinates, dx: number, dy: number, turn: number): Coordinates {
  return tenths(x + dx * cos(turn) - dy * sin(turn), y + dx * sin(turn) + dy * cos(turn));
}

/** An uneven oval, such as a wood or a hill. Its place decides its bumps. */
export function patch(kind: TerrainKind, centre: Coordinates, [width, depth]: Coordinates, turn = 0): TerrainPiece {
  const chance = seededStream(`${kind} ${centre}`);
  const [lobe, bump] = [chance.integer(0, 359), chance.integer(0, 359)];
  const polygon = Array.from({ length: 360 / OUTLINE_STEP }, (_, index) => {
    const angle = index * OUTLINE_STEP;
    const swell = (1 + 0.11 * sin(3 * angle + lobe) + 0.06 * sin(5 * angle + bump)) / 2;
    return offset(centre, width * swell * cos(angle), depth * swell * sin(angle), turn);
  });
  return { kind, polygon };
}

export function building(centre: Coordinates, [width, depth]: Coordinates, turn = 0): TerrainPiece {
  const corners: Coordinates[] = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return { kind: 'building', polygon: corners.map(([x, y]) => offset(centre, (x * width) / 2, (y * depth) / 2, turn)) };
}

/** A band along a line, such as a wall or a river. */
export function band(kind: TerrainKind, width: number, line: readonly Coordinates[]): TerrainPiece {
  const bank = (side: number): Coordinates[] =>
    line.map(([x, y], index) => {
      const [[x0, y0], [x1, y1]] = [line[index - 1] ?? [x, y], line[index + 1] ?? [x, y]];
      const out = (side * width) / 2 / Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
      return tenths(x - (y1 - y0) * out, y + (x1 - x0) * out);
    });
  return { kind, polygon: [...bank(1), ...bank(-1).reverse()] };
}

export function wall(...line: Coordinates[]): TerrainPiece {
  return band('wall', 0.6, line);
}

/** The pieces, and each again as the player across the table would see it. */
export function mirrored({ width, depth }: Table, pieces: readonly TerrainPiece[]): TerrainPiece[] {
  return pieces.flatMap((piece) => [
    piece,
    { kind: piece.kind, polygon: piece.polygon.map(([x, y]) => tenths(width - x, depth - y)) },
  ]);
}
