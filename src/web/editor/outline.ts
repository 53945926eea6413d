import {
  boxAround,
  boxCentre,
  distance,
  distanceToSegment,
  facingToward,
  type Point,
  poseAt,
  shifted,
} from '../../geometry/point.ts';
import type { Coordinates } from '../../rules/scenario.ts';

/** A terrain piece's corners. */
export type Outline = readonly Coordinates[];

const WALL_THICKNESS = 0.5;
const BLOB_CORNERS = 12;

/** To a tenth of an inch, which keeps files short and readable. */
export function tidy(value: number): number {
  return Math.round(value * 10) / 10;
}

export function pairOf({ x, y }: Point): Coordinates {
  return [tidy(x), tidy(y)];
}

export function pointsOf(outline: Outline): Point[] {
  return outline.map(([x, y]) => ({ x, y }));
}

export function middleOf(outline: Outline): Point {
  return boxCentre(boxAround(pointsOf(outline)));
}

export function slid(outline: Outline, east: number, north: number): Outline {
  return outline.map(([x, y]) => pairOf({ x: x + tidy(east), y: y + tidy(north) }));
}

/** Turned clockwise and scaled, about its middle. */
export function transformed(outline: Outline, degrees: number, factor: number): Outline {
  const pivot = poseAt(middleOf(outline), (degrees + 360) % 360);
  const fine = (value: number): number => Math.round(value * 100) / 100;
  return outline.map(([x, y]) => {
    const to = shifted(pivot, (x - pivot.x) * factor, (y - pivot.y) * factor);
    return [fine(to.x), fine(to.y)];
  });
}

export function rectangle(a: Point, b: Point): Outline {
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }].map(pairOf);
}

export function wallAlong(from: Point, to: Point): Outline {
  const facing = facingToward(from, to);
  const side = (end: Point, right: number): Coordinates =>
    pairOf(shifted(poseAt(end, facing), (right * WALL_THICKNESS) / 2, 0));
  return [side(from, -1), side(from, 1), side(to, 1), side(to, -1)];
}

/** An uneven oval. `chance` gives numbers from 0 up to 1. */
export function blob(centre: Point, width: number, depth: number, chance: () => number): Outline {
  return Array.from({ length: BLOB_CORNERS }, (_, corner) => {
    const ray = shifted({ x: 0, y: 0, facing: (corner * 360) / BLOB_CORNERS }, 0, 0.42 + chance() * 0.12);
    return pairOf({ x: centre.x + ray.x * width, y: centre.y + ray.y * depth });
  });
}

/** Ramer, Douglas and Peucker: the fewest of a path's points that keep it within `slack`. */
function thinned(path: readonly Point[], slack: number): Point[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return [...path];
  const gaps = path.map((point) => distanceToSegment(point, first, last));
  const furthest = gaps.indexOf(Math.max(...gaps));
  if ((gaps[furthest] ?? 0) <= slack) return [first, last];
  return [...thinned(path.slice(0, furthest + 1), slack).slice(0, -1), ...thinned(path.slice(furthest), slack)];
}

/** A hand that closes a loop overshoots, so the stroke ends where it comes back nearest to its start. */
function withoutOvershoot(stroke: readonly Point[]): readonly Point[] {
  const [start] = stroke;
  if (!start) return stroke;
  const gaps = stroke.map((point) => distance(point, start));
  const furthest = gaps.indexOf(Math.max(...gaps));
  const end = gaps.indexOf(Math.min(...gaps.slice(furthest)), furthest);
  const closes = (gaps[end] ?? 0) < (gaps[furthest] ?? 0) / 4;
  if (!closes) return stroke;
  const gone = Math.max(1, gaps[end] ?? 0) * 1.5;
  return stroke.slice(0, end + 1).filter((_, index) => index <= furthest || (gaps[index] ?? 0) > gone);
}

/** The outline of a freehand stroke, with at most `most` corners. */
export function outlineOfStroke(stroke: readonly Point[], most: number): Outline {
  const loop = withoutOvershoot(stroke);
  let slack = 0.2;
  while (thinned(loop, slack).length > most) slack *= 1.5;
  return thinned(loop, slack).map(pairOf);
}
