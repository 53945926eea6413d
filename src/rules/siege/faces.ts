import { type Point, type Pose, shifted } from '../../geometry/point.ts';
import { aheadOf, cornersOf, rightOf, type Space, spaceAt } from '../../geometry/space.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { type Piece, pieceOf } from '../terrain.ts';

// A face is a pose on the outer edge of a wall, looking out.

/** From and to, in inches to the right along a face. */
export type Span = readonly [number, number];

export function alongFace(face: Pose, point: Point): number {
  return (point.x - face.x) * cos(face.facing) - (point.y - face.y) * sin(face.facing);
}

/** Negative for a point behind it. */
export function beyondFace(face: Pose, point: Point): number {
  return (point.x - face.x) * sin(face.facing) + (point.y - face.y) * cos(face.facing);
}

/** The rectangle behind a span of a face. */
export function spaceBehind(face: Pose, [from, to]: Span, depth: number): Space {
  return spaceAt(shifted(face, (from + to) / 2, 0), to - from, depth);
}

const PARAPET = 0.3;

/** The strip just outside a span of a face. */
export function parapetAlong(face: Pose, span: Span): Space {
  return spaceBehind(shifted(face, 0, PARAPET), span, PARAPET);
}

/** The span of a face on which every measure is at most 0. Each must change evenly along it. */
export function spanWhere(face: Pose, measures: readonly ((point: Point) => number)[]): Span | undefined {
  let [from, to] = [-Infinity, Infinity];
  for (const measure of measures) {
    const start = measure(face);
    const slope = measure(shifted(face, 1, 0)) - start;
    if (slope > 1e-9) to = Math.min(to, -start / slope);
    else if (slope < -1e-9) from = Math.max(from, -start / slope);
    else if (start > 1e-9) return undefined;
  }
  return from < to ? [from, to] : undefined;
}

export function spanWithin(face: Pose, space: Space): Span | undefined {
  return spanWhere(
    face,
    [1, -1].flatMap((sign) => [
      (point: Point): number => sign * rightOf(space, point) - space.width / 2,
      (point: Point): number => sign * aheadOf(space, point) - space.depth / 2,
    ]),
  );
}

/** What is left of some spans when one is cut out, without the slivers. */
export function spansWithout(spans: readonly Span[], cut: Span | undefined): Span[] {
  return spans
    .flatMap(([from, to]): Span[] =>
      cut
        ? [
            [from, Math.min(to, cut[0])],
            [Math.max(from, cut[1]), to],
          ]
        : [[from, to]],
    )
    .filter(([from, to]) => to - from > 0.25);
}

/** Ground that belongs to a work, and so has no place in the scenario's list of terrain. */
export function pieceOver(space: Space, kind: Piece['kind'], work: string): Piece {
  return pieceOf(cornersOf(space), kind, -1, work);
}
