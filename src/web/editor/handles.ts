import { LIMITS } from '../../formats/schemas.ts';
import {
  between,
  boxAround,
  boxCentre,
  boxCorners,
  boxHolds,
  clamp,
  distance,
  distanceToSegment,
  facingToward,
  type Point,
  shifted,
} from '../../geometry/point.ts';
import { areaOf, contains, polygonOf, selfCrossing } from '../../geometry/polygon.ts';
import { gapToPoint } from '../../geometry/space.ts';
import { isOnTable, type Position } from '../../rules/position.ts';
import type { Scenario, TerrainKind, TerrainPiece } from '../../rules/scenario.ts';
import { postsAt } from '../../rules/siege/climb.ts';
import { walksWalls } from '../../rules/siege/climbers.ts';
import { hasWalk } from '../../rules/siege/fortification.ts';
import { endsOf } from '../../rules/siege/sections.ts';
import { workAt } from '../table/siege/marks.ts';
import { mapUnits, withPlayer } from './edits.ts';
import { fortificationsOf, snapped, withFortification } from './fortifications/edits.ts';
import { blob, type Outline, outlineOfStroke, pairOf, pointsOf, rectangle, wallAlong } from './outline.ts';
import { markersOf, type Selection, turned, unitIn, withOutline, zoneOf } from './selection.ts';

/** A point of the selected thing that can be dragged. */
export interface Handle {
  readonly at: Point;
  readonly small?: boolean;
  draggedTo(to: Point): Scenario;
  tapped?(): Scenario;
}

const LEAST_ZONE = 2;
const KNOB_REACH = 2.5;
const TURN_STEP = 5;
/** Half of what a piece may have, which leaves room to add corners. */
const MOST_DRAWN_CORNERS = LIMITS.polygonPoints / 2;

export function onTable({ table }: Scenario, { x, y }: Point): Point {
  return { x: clamp(x, 0, table.width), y: clamp(y, 0, table.depth) };
}

function cornerHandles(scenario: Scenario, index: number): Handle[] {
  const outline = scenario.terrain[index]?.polygon ?? [];
  const corners = pointsOf(outline);
  const spliced = (place: number, count: number, to?: Point): Scenario =>
    withOutline(scenario, index, outline.toSpliced(place, count, ...(to ? [pairOf(onTable(scenario, to))] : [])));
  return corners.flatMap((at, place): Handle[] => {
    const next = corners[(place + 1) % corners.length] ?? at;
    const corner = { at, draggedTo: (to: Point) => spliced(place, 1, to), tapped: () => spliced(place, 1) };
    if (distance(at, next) < 2.4) return [corner];
    return [corner, { at: between(at, next, 0.5), small: true, draggedTo: (to) => spliced(place + 1, 0, to) }];
  });
}

function zoneHandles(scenario: Scenario, seat: number): Handle[] {
  const zone = zoneOf(scenario, seat);
  const corners = zone ? boxCorners(zone) : [];
  return corners.map((at, place) => ({
    at,
    draggedTo(pointer: Point): Scenario {
      const fixed = corners[(place + 2) % 4] ?? at;
      const to = onTable(scenario, { x: Math.round(pointer.x * 2) / 2, y: Math.round(pointer.y * 2) / 2 });
      if (Math.min(Math.abs(to.x - fixed.x), Math.abs(to.y - fixed.y)) < LEAST_ZONE) return scenario;
      return withPlayer(scenario, seat, { zone: boxAround([fixed, to]) });
    },
  }));
}

function endHandles(scenario: Scenario, index: number): Handle[] {
  const drawn = fortificationsOf(scenario)[index];
  if (!drawn || drawn.kind === 'tower') return [];
  return endsOf(drawn).map((at, nth, ends) => ({
    at,
    draggedTo: (to) =>
      withFortification(scenario, index, {
        ...drawn,
        [nth === 0 ? 'from' : 'to']: pairOf(snapped(scenario, drawn.kind, to, ends[1 - nth], drawn)),
      }),
  }));
}

/** A unit that is dragged onto a wall or a tower stands at its parapet. */
export function postedAt(scenario: Scenario, sketch: Position, thing: Selection, point: Point): Scenario | undefined {
  const unit = thing.kind === 'unit' ? unitIn(scenario, thing.id) : undefined;
  const work = workAt(sketch, point);
  if (!unit || !work || !hasWalk(work) || !walksWalls(sketch, unit)) return undefined;
  const [post] = postsAt(work, unit).sort((a, b) => distance(a.centre, point) - distance(b.centre, point));
  const fine = (inches: number): number => Math.round(inches * 1000) / 1000;
  const at = post && { x: fine(post.x), y: fine(post.y), facing: post.facing };
  return mapUnits(scenario, (each) => (each.id === unit.id ? { ...each, at } : each));
}

export function handlesOf(scenario: Scenario, selection: Selection | undefined): Handle[] {
  if (selection?.kind === 'fortification') return endHandles(scenario, selection.index);
  if (selection?.kind === 'terrain') return cornerHandles(scenario, selection.index);
  if (selection?.kind === 'zone') return zoneHandles(scenario, selection.index);
  const unit = selection?.kind === 'unit' ? unitIn(scenario, selection.id) : undefined;
  if (!selection || !unit?.setup.at) return [];
  const { space } = unit;
  const facing = (to: Point): number => Math.round(facingToward(space.centre, to) / TURN_STEP) * TURN_STEP;
  return [
    { at: shifted(space, 0, KNOB_REACH), draggedTo: (to) => turned(scenario, selection, facing(to) - space.facing) },
  ];
}

/** A finger covers all the corners of a small piece, so its middle is kept for moving the whole. */
export function handleAt(handles: readonly Handle[], point: Point, slack: number): Handle | undefined {
  const toMiddle = handles.length > 1 ? distance(boxCentre(boxAround(handles.map(({ at }) => at))), point) : slack;
  return handles
    .filter(({ at }) => distance(at, point) <= Math.min(slack, toMiddle))
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

/** What lies at a point, from the top down: a marker, a unit, a fortification, a terrain piece, a zone. */
export function thingAt(sketch: Position, point: Point, slack: number): Selection | undefined {
  const marker = pointsOf(markersOf(sketch.scenario)).findIndex((at) => distance(at, point) <= 0.8 + slack);
  if (marker >= 0) return { kind: 'marker', index: marker };
  const unit = sketch.units.findLast((each) => isOnTable(each) && gapToPoint(each.space, point) <= slack);
  if (unit) return { kind: 'unit', id: unit.id };
  const id = workAt(sketch, point)?.drawn.id;
  if (id !== undefined)
    return { kind: 'fortification', index: fortificationsOf(sketch.scenario).findIndex((drawn) => drawn.id === id) };
  const piece = sketch.terrain.pieces.findLast(
    (each) =>
      contains(each, point) ||
      each.points.some((from, place) => distanceToSegment(point, from, each.points.at(place - 1) ?? from) <= slack),
  );
  if (piece) return { kind: 'terrain', index: piece.index };
  const seat = sketch.players.findIndex(({ zone }) => boxHolds(zone, point));
  return seat >= 0 ? { kind: 'zone', index: seat } : undefined;
}

/** A piece of the usual size. */
export function readyPiece(kind: TerrainKind, { x, y }: Point): TerrainPiece {
  if (kind === 'wall') return { kind, polygon: wallAlong({ x: x - 4, y }, { x: x + 4, y }) };
  if (kind === 'building') return { kind, polygon: rectangle({ x: x - 2.5, y: y - 2 }, { x: x + 2.5, y: y + 2 }) };
  return { kind, polygon: blob({ x, y }, kind === 'hill' ? 13 : 10, 8, Math.random) };
}

/** A wall runs from where a stroke began to where it ended, and a building spans them; the rest follow it. */
export function drawnPiece(kind: TerrainKind, stroke: readonly [Point, ...Point[]]): TerrainPiece {
  const [from, to = from] = [stroke[0], stroke.at(-1)];
  if (kind === 'wall') return { kind, polygon: wallAlong(from, to) };
  if (kind === 'building') return { kind, polygon: rectangle(from, to) };
  const polygon = outlineOfStroke(stroke, MOST_DRAWN_CORNERS);
  if (isSound(polygon)) return { kind, polygon };
  // A straight stroke or a scribble outlines nothing, so it stands for the ground that it spans.
  const box = boxAround(stroke);
  return {
    kind,
    polygon: blob(boxCentre(box), Math.max(3, box[2] - box[0]), Math.max(3, box[3] - box[1]), Math.random),
  };
}

function isSound(outline: Outline): boolean {
  if (outline.length < 3) return false;
  const polygon = polygonOf(pointsOf(outline));
  const [west, south, east, north] = polygon.box;
  return !selfCrossing(polygon) && areaOf(polygon) > Math.max(1, ((east - west) * (north - south)) / 10);
}
