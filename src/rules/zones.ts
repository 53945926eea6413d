import { type Box, boxCentre, boxGap, clamp, TOLERANCE } from '../geometry/point.ts';
import { type Coordinates, EDGES, type Edge, type PlayerSetup, type Scenario, sideOf, type Table } from './scenario.ts';

export interface Seat {
  readonly seat: Coordinates;
  readonly box: Box;
  readonly home: Edge;
}

export type Seating = Pick<Scenario, 'table' | 'rules'> & { readonly players: readonly Omit<PlayerSetup, 'units'>[] };

// The core rule's own numbers, which no scenario changes.
const ZONE_DEPTH = 12;
const SMALL_ZONE_DEPTH = 6;
const ZONE_MARGIN = 12;

// Smaller than this, a zone holds no army.
const LEAST_LENGTH = 10;
const LEAST_DEPTH = 6;
const SIZE_STEP = 0.5;

export function facingOutOf(edge: Edge): number {
  return edge === 'north' ? 0 : edge === 'east' ? 90 : edge === 'south' ? 180 : 270;
}

export function facingInFrom(edge: Edge): number {
  return (facingOutOf(edge) + 180) % 360;
}

export function isSmall({ table, rules }: Seating): boolean {
  return table.width < rules.smallTableWidth || table.depth < rules.smallTableDepth;
}

export function gapToEdge(box: Box, table: Pick<Table, 'width' | 'depth'>, edge: Edge): number {
  return { south: box[1], east: table.width - box[2], north: table.depth - box[3], west: box[0] }[edge];
}

/** Two sides: each player takes an equal share of their side's long-edge zone. */
function longEdgeSeats(seating: Seating, sides: readonly string[]): Seat[] {
  const { table, players } = seating;
  const depth = isSmall(seating) ? SMALL_ZONE_DEPTH : ZONE_DEPTH;
  return players.map((player): Seat => {
    const team = players.filter((other) => sideOf(other) === sideOf(player));
    const share = (table.width - 2 * ZONE_MARGIN) / team.length;
    const west = ZONE_MARGIN + share * team.indexOf(player);
    return sideOf(player) === sides[0]
      ? { seat: [west + share / 2, 0], box: [west, 0, west + share, depth], home: 'south' }
      : {
          seat: [west + share / 2, table.depth],
          box: [west, table.depth - depth, west + share, table.depth],
          home: 'north',
        };
  });
}

/** The seat at a distance anticlockwise from the south-west corner, and its zone as near as the edge allows. */
function seatAt({ width, depth }: Table, around: number, length: number, deep: number): Seat {
  const start = (at: number, edge: number): number => clamp(at - length / 2, 0, edge - length);
  const alongX = (x: number, home: Edge): Seat => {
    const [y, south] = home === 'south' ? [0, 0] : [depth, depth - deep];
    return { seat: [x, y], box: [start(x, width), south, start(x, width) + length, south + deep], home };
  };
  const alongY = (y: number, home: Edge): Seat => {
    const [x, west] = home === 'west' ? [0, 0] : [width, width - deep];
    return { seat: [x, y], box: [west, start(y, depth), west + deep, start(y, depth) + length], home };
  };
  if (around <= width) return alongX(around, 'south');
  if (around < width + depth) return alongY(around - width, 'east');
  if (around <= 2 * width + depth) return alongX(2 * width + depth - around, 'north');
  return alongY(2 * (width + depth) - around, 'west');
}

/** Seats at equal distances from the middle of the south edge, with the largest zones that stay apart. */
function perimeterSeats(seating: Seating): Seat[] | undefined {
  const { table, rules, players } = seating;
  const perimeter = 2 * (table.width + table.depth);
  const deepest = Math.min(table.depth, isSmall(seating) ? rules.smallSeatZoneDepth : rules.seatZoneDepth);
  let best: Seat[] | undefined;
  let bestArea = 0;
  for (let deep = deepest; deep >= LEAST_DEPTH; deep -= SIZE_STEP) {
    const longest = Math.min(rules.seatZoneLength, table.depth);
    for (let length = longest; length >= LEAST_LENGTH && length * deep > bestArea; length -= SIZE_STEP) {
      const around = (index: number): number => (table.width / 2 + (index * perimeter) / players.length) % perimeter;
      const seats = players.map((_, index) => seatAt(table, around(index), length, deep));
      if (seats.every((a) => seats.every((b) => a === b || boxGap(a.box, b.box) >= rules.seatZoneGap - TOLERANCE))) {
        best = seats;
        bestArea = length * deep;
      }
    }
  }
  return best;
}

function drawnSeat(table: Table, box: Box): Seat {
  const { x, y } = boxCentre(box);
  // A zone in a corner is as near to two edges; the one nearer its centre is the one that it lies along.
  const nearness = (edge: Edge): number => gapToEdge(box, table, edge) * 1000 + gapToEdge([x, y, x, y], table, edge);
  const home = EDGES.reduce((best, edge) => (nearness(edge) < nearness(best) ? edge : best));
  const seats: Record<Edge, Coordinates> = {
    south: [x, 0],
    east: [table.width, y],
    north: [x, table.depth],
    west: [0, y],
  };
  return { seat: seats[home], box, home };
}

/** Each player's seat, in seat order; undefined if the table cannot seat them all. */
export function seatsOf(seating: Seating): Seat[] | undefined {
  const { players, table } = seating;
  const sides = [...new Set(players.map(sideOf))];
  const standard = sides.length <= 2 ? longEdgeSeats(seating, sides) : perimeterSeats(seating);
  const seats: Seat[] = [];
  for (const [index, player] of players.entries()) {
    const seat = player.zone ? drawnSeat(table, player.zone) : standard?.[index];
    if (!seat) return undefined;
    seats.push({ ...seat, home: player.home ?? seat.home });
  }
  return seats;
}
