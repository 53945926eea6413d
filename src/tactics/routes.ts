import { clamp, distance, distanceToSegment, type Point } from '../geometry/point.ts';
import { contains } from '../geometry/polygon.ts';
import type { Position, Unit } from '../rules/position.ts';
import type { Piece } from '../rules/terrain.ts';
import { flies } from '../rules/troops.ts';

/** The table in one-inch cells, for finding ways around impassable terrain of any shape. */
interface Chart {
  readonly columns: number;
  readonly rows: number;
  /** How far each cell is from impassable terrain, up to `MOST_ROOM`; 0 inside it. */
  readonly room: Float32Array;
  readonly difficult: Uint8Array;
  /** The cost of the way from every cell to a goal, by goal and breadth. */
  readonly fields: Map<number, Uint16Array>;
}

const MOST_ROOM = 4;
/** Goals this near each other share a field. */
const GOAL_CELL = 3;
const MOST_FIELDS = 600;
const LOOK_AHEAD = 16;
const UNREACHED = 0xffff;
const STRAIGHT = 2;
const DIAGONAL = 3;

const charts = new WeakMap<object, Chart>();

function eachCell(chart: Chart, { box }: Piece, margin: number, visit: (cell: number, at: Point) => void): void {
  for (let y = Math.max(0, Math.floor(box[1] - margin)); y < Math.min(chart.rows, box[3] + margin); y++) {
    for (let x = Math.max(0, Math.floor(box[0] - margin)); x < Math.min(chart.columns, box[2] + margin); x++) {
      visit(y * chart.columns + x, { x: x + 0.5, y: y + 0.5 });
    }
  }
}

function chartOf({ scenario, table, terrain }: Position): Chart {
  const columns = Math.ceil(table[2]);
  const rows = Math.ceil(table[3]);
  const known = charts.get(scenario.terrain);
  if (known?.columns === columns && known.rows === rows) return known;
  const room = new Float32Array(columns * rows).fill(MOST_ROOM);
  const chart: Chart = { columns, rows, room, difficult: new Uint8Array(columns * rows), fields: new Map() };
  for (const piece of terrain.impassable) {
    eachCell(chart, piece, MOST_ROOM, (cell, at) => {
      let least = room[cell] === 0 || contains(piece, at) ? 0 : (room[cell] as number);
      if (least > 0) for (const { from, to } of piece.edges) least = Math.min(least, distanceToSegment(at, from, to));
      room[cell] = least;
    });
  }
  for (const piece of terrain.difficult) {
    eachCell(chart, piece, 0, (cell, at) => {
      if (chart.difficult[cell] === 0 && contains(piece, at)) chart.difficult[cell] = 1;
    });
  }
  charts.set(scenario.terrain, chart);
  return chart;
}

function cellAt({ columns, rows }: Chart, x: number, y: number): number {
  return clamp(Math.floor(y), 0, rows - 1) * columns + clamp(Math.floor(x), 0, columns - 1);
}

/** A squeeze is dear but never forbidden, so that there is a way from anywhere. */
function toll(chart: Chart, x: number, y: number, breadth: number): number {
  const cell = y * chart.columns + x;
  const edge = Math.min(x, y, chart.columns - 1 - x, chart.rows - 1 - y) + 0.5;
  const room = Math.min(chart.room[cell] as number, edge + 0.5);
  if (room < 0.6) return 60;
  return room < breadth - 0.5 ? 12 : room < breadth ? 3 : 1 + (chart.difficult[cell] as number);
}

/** Dijkstra's search, with a bucket for each cost. */
function spread(chart: Chart, goal: number, breadth: number): Uint16Array {
  const { columns, rows } = chart;
  const field = new Uint16Array(columns * rows).fill(UNREACHED);
  const buckets: (number[] | undefined)[] = [[goal]];
  field[goal] = 0;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (field[cell] !== cost) continue;
      const x = cell % columns;
      const y = (cell - x) / columns;
      const rate = toll(chart, x, y, breadth);
      for (let ny = Math.max(0, y - 1); ny <= Math.min(rows - 1, y + 1); ny++) {
        for (let nx = Math.max(0, x - 1); nx <= Math.min(columns - 1, x + 1); nx++) {
          const next = cost + rate * (nx === x || ny === y ? STRAIGHT : DIAGONAL);
          if (next >= (field[ny * columns + nx] as number)) continue;
          field[ny * columns + nx] = next;
          const bucket = buckets[next] ?? [];
          bucket.push(ny * columns + nx);
          buckets[next] = bucket;
        }
      }
    }
  }
  return field;
}

function fieldTo(chart: Chart, goal: Point, breadth: number): Uint16Array {
  const snap = (inches: number): number => (Math.floor(inches / GOAL_CELL) + 0.5) * GOAL_CELL;
  const snapped = cellAt(chart, snap(goal.x), snap(goal.y));
  // Close to a shore, the snapped goal might lie on the other side of the water.
  const cell = (chart.room[snapped] as number) > 2 ? snapped : cellAt(chart, goal.x, goal.y);
  const key = cell * 8 + breadth;
  let field = chart.fields.get(key);
  if (!field) {
    if (chart.fields.size >= MOST_FIELDS) chart.fields.clear();
    field = spread(chart, cell, breadth);
    chart.fields.set(key, field);
  }
  return field;
}

/** The room that a unit needs on each side of its track, in whole inches. */
function breadthOf({ space }: Unit): number {
  return Math.min(3, Math.ceil(space.width / 2 + 0.2));
}

/** Whether a straight track is nowhere tighter than the unit needs, or than its own ends are. */
function isOpen(chart: Chart, from: Point, to: Point, breadth: number): boolean {
  const { room } = chart;
  const atStart = room[cellAt(chart, from.x, from.y)] as number;
  const atEnd = room[cellAt(chart, to.x, to.y)] as number;
  const inches = Math.ceil(distance(from, to));
  for (let inch = 1; inch < inches; inch++) {
    const share = inch / inches;
    const needed = Math.max(0.7, Math.min(breadth, atStart + inch / 2, atEnd + (inches - inch) / 2) - 0.2);
    const cell = cellAt(chart, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    if ((room[cell] as number) < needed) return false;
  }
  return true;
}

function downhill({ columns, rows }: Chart, field: Uint16Array, cell: number): number {
  const x = cell % columns;
  const y = (cell - x) / columns;
  let best = cell;
  for (let ny = Math.max(0, y - 1); ny <= Math.min(rows - 1, y + 1); ny++) {
    for (let nx = Math.max(0, x - 1); nx <= Math.min(columns - 1, x + 1); nx++) {
      if ((field[ny * columns + nx] as number) < (field[best] as number)) best = ny * columns + nx;
    }
  }
  return best;
}

function needsRoute(position: Position, unit: Unit, goal: Point): boolean {
  if (position.terrain.impassable.length === 0 || flies(unit)) return false;
  return !isOpen(chartOf(position), unit.space.centre, goal, breadthOf(unit));
}

/** The point to head for: the goal itself if the way is straight, else the next corner of the way around. */
export function waypoint(position: Position, unit: Unit, goal: Point): Point {
  if (!needsRoute(position, unit, goal)) return goal;
  const chart = chartOf(position);
  const breadth = breadthOf(unit);
  const field = fieldTo(chart, goal, breadth);
  const from = unit.space.centre;
  let cell = cellAt(chart, from.x, from.y);
  let best = goal;
  for (let step = 1; step <= LOOK_AHEAD; step++) {
    cell = downhill(chart, field, cell);
    if (step % 4 !== 0) continue;
    const at = { x: (cell % chart.columns) + 0.5, y: Math.floor(cell / chart.columns) + 0.5 };
    if (best !== goal && !isOpen(chart, from, at, breadth)) break;
    best = at;
  }
  return best;
}

/** About how far a unit's centre must go to reach a point, around impassable terrain. */
export function routeLength(position: Position, unit: Unit, goal: Point): number {
  const from = unit.space.centre;
  const straight = distance(from, goal);
  if (!needsRoute(position, unit, goal)) return straight;
  const chart = chartOf(position);
  return Math.max(
    straight,
    (fieldTo(chart, goal, breadthOf(unit))[cellAt(chart, from.x, from.y)] as number) / STRAIGHT,
  );
}
