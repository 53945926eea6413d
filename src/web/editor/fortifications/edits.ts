import { freeId } from '../../../formats/army-list.ts';
import { LIMITS } from '../../../formats/schemas.ts';
import {
  between,
  boxCentre,
  clamp,
  distance,
  facingToward,
  type Point,
  poseAt,
  shifted,
} from '../../../geometry/point.ts';
import { type Coordinates, type Scenario, sideOf } from '../../../rules/scenario.ts';
import {
  type Fortification,
  type FortificationKind,
  isWall,
  type Line,
  SECTION,
} from '../../../rules/siege/fortification.ts';
import { endsOf, middleOf } from '../../../rules/siege/sections.ts';
import { seatsOf } from '../../../rules/zones.ts';
import { pairOf } from '../outline.ts';

/** An end this near to another, to a tower or to a wall snaps to it. */
const SNAP = 1.6;
/** A line this near to running east–west or north–south is made to. */
const SQUARE = 0.08;
const READY_WALL = 3 * SECTION;
const READY_BRIDGE = 8;

export function fortificationsOf({ fortifications = [] }: Scenario): readonly Fortification[] {
  return fortifications;
}

export function withFortifications(scenario: Scenario, all: readonly Fortification[]): Scenario {
  return all.length > LIMITS.fortifications
    ? scenario
    : { ...scenario, fortifications: all.length > 0 ? all : undefined };
}

export function withFortification(scenario: Scenario, index: number, drawn: Fortification): Scenario {
  return withFortifications(scenario, fortificationsOf(scenario).with(index, drawn));
}

/** The same fortification, with each of its points put somewhere else. */
export function mapped(drawn: Fortification, change: (point: Point) => Point): Fortification {
  const at = ([x, y]: Coordinates): Coordinates => pairOf(change({ x, y }));
  return drawn.kind === 'tower' ? { ...drawn, at: at(drawn.at) } : { ...drawn, from: at(drawn.from), to: at(drawn.to) };
}

function nearestOn(line: Line, point: Point): Point {
  const [from, to] = endsOf(line) as [Point, Point];
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
}

function nearest(points: readonly Point[], to: Point, within: number): Point | undefined {
  return points.filter((point) => distance(point, to) <= within).sort((a, b) => distance(a, to) - distance(b, to))[0];
}

function wallsOf(all: readonly Fortification[]): Line[] {
  return all.filter((drawn): drawn is Line => isWall(drawn));
}

/** To an end of its own kind of line or a tower, else onto a wall, else square with `from`, and to the half inch. */
export function snapped(
  scenario: Scenario,
  kind: FortificationKind,
  point: Point,
  from?: Point,
  except?: Fortification,
): Point {
  const isLow = (each: FortificationKind): boolean => each === 'ditch' || each === 'bridge';
  const others = fortificationsOf(scenario).filter(
    (drawn) => drawn !== except && (isLow(kind) ? drawn.kind === kind : !isLow(drawn.kind)),
  );
  const towers = others.filter((drawn) => drawn.kind === 'tower').map(middleOf);
  const joint =
    (kind === 'tower' || kind === 'gate' ? undefined : nearest(towers, point, 2 * SNAP)) ??
    nearest(others.filter((drawn) => drawn.kind !== 'tower').flatMap(endsOf), point, SNAP) ??
    nearest(
      wallsOf(others).map((wall) => nearestOn(wall, point)),
      point,
      SNAP,
    );
  if (joint) return joint;
  const slack = from ? distance(from, point) * SQUARE : 0;
  const along = (axis: 'x' | 'y', most: number): number =>
    from && Math.abs(point[axis] - from[axis]) <= slack ? from[axis] : clamp(Math.round(point[axis] * 2) / 2, 0, most);
  return { x: along('x', scenario.table.width), y: along('y', scenario.table.depth) };
}

/** Whoever owns the rest, or else the side whose zone is nearest. */
function ownerAt(scenario: Scenario, point: Point): string | undefined {
  const { players, victory } = scenario;
  const seats = seatsOf(scenario) ?? [];
  const apart = (seat: number): number => (seats[seat] ? distance(boxCentre(seats[seat].box), point) : 0);
  const [nearby] = [...players.entries()].sort(([a], [b]) => apart(a) - apart(b)).map(([, player]) => sideOf(player));
  return fortificationsOf(scenario).at(-1)?.owner ?? ('defender' in victory ? victory.defender : nearby);
}

/** The ends of one of the usual size. A gate lies along the wall that it is set in. */
function readyEnds(scenario: Scenario, kind: Line['kind'], point: Point): [Point, Point] {
  const middle = snapped(scenario, kind, point);
  const wall = wallsOf(fortificationsOf(scenario)).find((each) => distance(nearestOn(each, middle), middle) < 0.1);
  const along =
    kind === 'gate' && wall ? facingToward(...(endsOf(wall) as [Point, Point])) : kind === 'bridge' ? 0 : 90;
  const half = (kind === 'gate' ? SECTION : kind === 'bridge' ? READY_BRIDGE : READY_WALL) / 2;
  const { width, depth } = scenario.table;
  const end = (inches: number): Point => {
    const { x, y } = shifted(poseAt(middle, along), 0, inches);
    return { x: clamp(x, 0, width), y: clamp(y, 0, depth) };
  };
  return [end(-half), end(half)];
}

/** A new fortification along a stroke; a mere tap gives one of the usual size. */
export function drawnFortification(
  scenario: Scenario,
  kind: FortificationKind,
  from: Point,
  to: Point = from,
): Fortification {
  const taken = new Set(fortificationsOf(scenario).map(({ id }) => id));
  const id = freeId(`${kind}${fortificationsOf(scenario).filter((drawn) => drawn.kind === kind).length + 1}`, taken);
  const built = { id, owner: ownerAt(scenario, from) };
  if (kind === 'tower') return { kind, ...built, at: pairOf(snapped(scenario, kind, to)) };
  const start = snapped(scenario, kind, from);
  const ends =
    distance(from, to) < SNAP ? readyEnds(scenario, kind, from) : [start, snapped(scenario, kind, to, start)];
  const [first, last] = ends.map(pairOf) as [Coordinates, Coordinates];
  return { kind, ...built, from: first, to: last };
}

/** Moved as a whole. A tower or a gate that comes near a wall settles on it. */
export function slidTo(scenario: Scenario, drawn: Fortification, to: Point): Fortification {
  const middle = middleOf(drawn);
  const settles = (drawn.kind === 'tower' || drawn.kind === 'gate') && distance(middle, to) > 1;
  const end = settles ? snapped(scenario, drawn.kind, to, undefined, drawn) : to;
  return mapped(drawn, ({ x, y }) => ({ x: x + end.x - middle.x, y: y + end.y - middle.y }));
}

/** Turned clockwise about its middle. */
export function swung(drawn: Fortification, degrees: number): Fortification {
  const middle = middleOf(drawn);
  return mapped(drawn, ({ x, y }) => shifted(poseAt(middle, degrees), x - middle.x, y - middle.y));
}
