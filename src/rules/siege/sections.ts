import {
  between,
  distance,
  distanceToSegment,
  facingToward,
  type Point,
  type Pose,
  poseAt,
  shifted,
} from '../../geometry/point.ts';
import { gapToPoint, SIDES, type Space, sideLength, sidePose, spaceAt } from '../../geometry/space.ts';
import { normalFacing, turnBetween } from '../../geometry/trigonometry.ts';
import { type Coordinates, type Edge, type Scenario, sideNamed } from '../scenario.ts';
import { facingInFrom, facingOutOf, seatsOf } from '../zones.ts';
import {
  alongFace,
  beyondFace,
  parapetAlong,
  pieceOver,
  type Span,
  spaceBehind,
  spansWithout,
  spanWhere,
  spanWithin,
} from './faces.ts';
import { BUILDS, type Fortification, isWall, type Line, SECTION, type Tower, type Work } from './fortification.ts';

// From the lines that a scenario draws to the sections that stand on the table.

/** Ends this near each other are joined. */
const JOINT = 0.75;
const LONGEST_MITRE = 4;
const PARALLEL = 10;

/** A line that knows which way it faces. */
interface Faced {
  readonly line: Line;
  readonly face: Pose;
}

function pointAt([x, y]: Coordinates): Point {
  return { x, y };
}

export function endsOf(drawn: Fortification): Point[] {
  return drawn.kind === 'tower' ? [pointAt(drawn.at)] : [pointAt(drawn.from), pointAt(drawn.to)];
}

export function middleOf(drawn: Fortification): Point {
  return drawn.kind === 'tower' ? pointAt(drawn.at) : between(pointAt(drawn.from), pointAt(drawn.to), 0.5);
}

export function lengthOfLine({ from, to }: Line): number {
  return distance(pointAt(from), pointAt(to));
}

/** Whether a point is on a line, or in a tower at whatever facing. */
export function reaches(drawn: Fortification, point: Point): boolean {
  if (drawn.kind === 'tower') return distance(pointAt(drawn.at), point) <= BUILDS.tower.depth / 2 + JOINT;
  return distanceToSegment(point, pointAt(drawn.from), pointAt(drawn.to)) <= JOINT;
}

/** Walls, gates and towers join each other, and ditches join ditches. */
function meet(a: Fortification, b: Fortification): boolean {
  if (BUILDS[a.kind].height > 0 ? BUILDS[b.kind].height === 0 : a.kind !== 'ditch' || b.kind !== 'ditch') return false;
  return endsOf(a).some((end) => reaches(b, end)) || endsOf(b).some((end) => reaches(a, end));
}

/** For each fortification, the middle of all that it is joined to. */
function heartsOf(all: readonly Fortification[]): Map<Fortification, Point> {
  const hearts = new Map<Fortification, Point>();
  for (const first of all) {
    if (hearts.has(first)) continue;
    const joined = new Set([first]);
    for (const each of joined.values()) for (const other of all) if (meet(each, other)) joined.add(other);
    const ends = [...joined].flatMap(endsOf);
    const mean = (axis: 'x' | 'y'): number => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length;
    for (const each of joined.values()) hearts.set(each, { x: mean('x'), y: mean('y') });
  }
  return hearts;
}

/** `toward` settles a line that runs through its own heart. */
function faced(line: Line, heart: Point, toward: number): Faced {
  const left = poseAt(middleOf(line), normalFacing(facingToward(pointAt(line.from), pointAt(line.to)) - 90));
  const beyond = line.outside ? 0 : beyondFace(left, heart);
  const wanted = line.outside ? facingOutOf(line.outside) : toward;
  const isOut = Math.abs(beyond) > JOINT ? beyond < 0 : Math.abs(turnBetween(left.facing, wanted)) <= 90;
  const centre = isOut ? left : poseAt(left, normalFacing(left.facing + 180));
  return { line, face: shifted(centre, 0, BUILDS[line.kind].depth / 2) };
}

function isParallel(a: Pose, b: Pose): boolean {
  const turn = Math.abs(turnBetween(a.facing, b.facing));
  return turn <= PARALLEL || turn >= 180 - PARALLEL;
}

/** Where a face ends: it runs on into a tower, or to where it meets the face of the next line. */
function endAlong({ line, face }: Faced, end: Point, lines: readonly Faced[], towers: readonly Space[]): number {
  const drawn = alongFace(face, end);
  if (line.kind === 'bridge') return drawn;
  const tower = line.kind === 'ditch' ? undefined : towers.find((space) => gapToPoint(space, end) <= JOINT);
  if (tower) return alongFace(face, tower.centre);
  const next = lines.find(
    (other) =>
      other.line !== line && meet(line, other.line) && endsOf(other.line).some((at) => distance(at, end) <= JOINT),
  );
  if (!next) return drawn;
  const corner = spanWhere(face, [(point) => beyondFace(next.face, point)])?.find(Number.isFinite);
  if (corner !== undefined && Math.abs(corner - drawn) <= LONGEST_MITRE) return corner;
  const [joint = end] = endsOf(next.line).filter((at) => distance(at, end) <= JOINT);
  return (drawn + alongFace(face, joint)) / 2;
}

function spanOf(points: readonly number[]): Span {
  return [Math.min(...points), Math.max(...points)];
}

/** A line, less the towers, gates and bridges that stand on it. */
function spansOf(each: Faced, lines: readonly Faced[], towers: readonly Space[]): Span[] {
  const { line, face } = each;
  const whole = spanOf(endsOf(line).map((end) => endAlong(each, end, lines, towers)));
  const cuts = lines.map((other) => {
    if (line.kind === 'ditch' && other.line.kind === 'bridge') {
      const half = lengthOfLine(other.line) / 2;
      return spanWithin(shifted(face, 0, -1), spaceBehind(other.face, [-half, half], BUILDS.bridge.depth));
    }
    const isGateOn =
      isWall(line) && other.line.kind === 'gate' && isParallel(face, other.face) && meet(line, other.line);
    return isGateOn ? spanOf(endsOf(other.line).map((end) => alongFace(face, end))) : undefined;
  });
  if (BUILDS[line.kind].height > 0) cuts.push(...towers.map((tower) => spanWithin(face, tower)));
  return cuts.reduce<Span[]>(spansWithout, [whole]);
}

function sectionsOf([from, to]: Span): Span[] {
  const count = Math.max(1, Math.floor((to - from) / SECTION + 0.01));
  const at = (nth: number): number => from + ((to - from) * nth) / count;
  return Array.from({ length: count }, (_, nth) => [at(nth), at(nth + 1)]);
}

/** Along each of its sides, the stretches that stand out beyond the walls. */
function towerParapets(space: Space, faces: readonly Pose[]): Space[] {
  const behind = faces.map((face) => (point: Point) => beyondFace(face, point));
  return SIDES.flatMap((side) => {
    const edge = sidePose(space, side);
    const half = sideLength(space, side) / 2;
    return spansWithout([[-half, half]], spanWhere(edge, behind)).map((span) => parapetAlong(edge, span));
  });
}

function workOf(
  drawn: Fortification,
  id: string,
  side: string | undefined,
  space: Space,
  faces: readonly Pose[],
  parapets: readonly Space[],
  nth = 0,
): Work {
  const { kind } = drawn;
  const { hp = BUILDS[kind].hp, hardness = BUILDS[kind].hardness, damage = 0 } = drawn;
  const scars = Math.max(damage, drawn.sectionDamage?.[nth] ?? 0);
  return {
    id,
    kind,
    drawn,
    side,
    space,
    hp,
    hardness,
    fallen: scars >= hp,
    scars,
    open: drawn.kind === 'gate' && drawn.open === true,
    height: BUILDS[kind].height,
    body: pieceOver(space, BUILDS[kind].height > 0 ? 'building' : 'rough', id),
    faces,
    parapets: parapets.map((strip) => pieceOver(strip, 'building', id)),
  };
}

/** A scenario's fortifications in sections, as they stand when the battle starts. */
export function worksOf(
  scenario: Pick<Scenario, 'table' | 'rules' | 'players' | 'victory' | 'fortifications'>,
): Work[] {
  const { fortifications: all = [], victory, players } = scenario;
  if (all.length === 0) return [];
  const hearts = heartsOf(all);
  const seats = seatsOf(scenario);
  const ownerOf = ({
    owner = 'defender' in victory ? victory.defender : undefined,
  }: Fortification): string | undefined => (owner === undefined ? undefined : sideNamed(scenario, owner));
  const homeOf = (drawn: Fortification): Edge =>
    seats?.[players.findIndex(({ id }) => sideNamed(scenario, id) === ownerOf(drawn))]?.home ?? 'north';
  const inferred = all
    .filter((drawn) => drawn.kind !== 'tower')
    .map((line) => faced(line, hearts.get(line) as Point, facingInFrom(homeOf(line))));
  const lines = inferred.map((each) => {
    const { line, face } = each;
    const wall = inferred.find((other) => isWall(other.line) && isParallel(face, other.face) && meet(line, other.line));
    return line.kind === 'gate' && wall ? faced(line, middleOf(line), wall.face.facing) : each;
  });
  const facesAt = (tower: Tower): Pose[] => lines.filter(({ line }) => meet(tower, line)).map(({ face }) => face);
  const towerSpace = (tower: Tower): Space => {
    const { depth } = BUILDS.tower;
    const facing = facesAt(tower)[0]?.facing ?? facingInFrom(homeOf(tower));
    return spaceAt(shifted(poseAt(pointAt(tower.at), facing), 0, depth / 2), depth, depth);
  };
  const towers = all.filter((drawn) => drawn.kind === 'tower').map(towerSpace);
  return all.flatMap((drawn) => {
    if (drawn.kind === 'tower') {
      const [space, faces] = [towerSpace(drawn), facesAt(drawn)];
      return workOf(drawn, drawn.id, ownerOf(drawn), space, faces, towerParapets(space, faces));
    }
    const each = lines.find(({ line }) => line === drawn) as Faced;
    const whole = spansOf(each, lines, towers);
    const spans = drawn.kind === 'gate' || drawn.kind === 'bridge' ? whole : whole.flatMap(sectionsOf);
    // Numbered from the end at which it was begun.
    if (alongFace(each.face, pointAt(drawn.from)) > 0) spans.reverse();
    return spans.map((span, nth) => {
      const id = spans.length > 1 ? `${drawn.id}-${nth + 1}` : drawn.id;
      const space = spaceBehind(each.face, span, BUILDS[drawn.kind].depth);
      return workOf(
        drawn,
        id,
        ownerOf(drawn),
        space,
        [each.face],
        isWall(drawn) ? [parapetAlong(each.face, span)] : [],
        nth,
      );
    });
  });
}
