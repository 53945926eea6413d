import { type Box, TOLERANCE } from '../geometry/point.ts';
import { extentAlong, type Space } from '../geometry/space.ts';
import type { Player, Position, Unit } from './position.ts';

// Who is where, without asking each unit. The census is of whichever position was last asked about, and only the units
// that differ in the next are entered again. It is rows of bits, one bit a unit, and an answer is where some rows agree.

/** Inches of table. Whatever lies beyond the last counts as in it. */
const CELLS = 145;
/** A row for each cell, of the units that reach at least so far west; and so on. */
const WEST = 0;
const SOUTH = CELLS;
const EAST = 2 * CELLS;
const NORTH = 3 * CELLS;
const ON_TABLE = 4 * CELLS;
const WAITING = ON_TABLE + 1;
const LEADERS = ON_TABLE + 2;
/** Two rows for each seat: its own units, and those of its enemies. */
const SEATS = ON_TABLE + 3;

interface Census {
  readonly players: readonly Player[];
  readonly entered: Unit[];
  /** The rows for the first 32 units, then for the next 32… */
  readonly bits: Int32Array;
  readonly rows: number;
  /** For each unit and each way, the first row that has its bit. */
  readonly firstRows: Int32Array;
  units: readonly Unit[];
}

let moves = 0;
let census = takeCensus({ players: [], units: [] });

function cellOf(inches: number): number {
  return inches <= 0 ? 0 : inches < CELLS - 1 ? inches | 0 : CELLS - 1;
}

function moveEdge({ bits, rows, firstRows }: Census, index: number, way: number, to: number): void {
  const from = firstRows[4 * index + way] as number;
  const start = (index >> 5) * rows + way * CELLS;
  const end = start + Math.max(from, to);
  const bit = 1 << (index & 31);
  for (let at = start + Math.min(from, to); at < end; at++) bits[at] = (bits[at] as number) ^ bit;
  firstRows[4 * index + way] = to;
}

function enterSpace(known: Census, index: number, space: Space): void {
  const { x, y } = space.centre;
  const across = extentAlong(space, 1, 0);
  const along = extentAlong(space, 0, 1);
  moveEdge(known, index, 0, cellOf(x - across));
  moveEdge(known, index, 1, cellOf(y - along));
  moveEdge(known, index, 2, CELLS - 1 - cellOf(x + across));
  moveEdge(known, index, 3, CELLS - 1 - cellOf(y + along));
}

function mark({ bits, rows }: Census, index: number, row: number, isIn: boolean): void {
  const at = (index >> 5) * rows + row;
  bits[at] = ((bits[at] as number) & ~(1 << (index & 31))) | (Number(isIn) << (index & 31));
}

function enterStanding(known: Census, index: number, unit: Unit): void {
  const isOn = unit.status === 'active';
  mark(known, index, ON_TABLE, isOn);
  mark(known, index, LEADERS, isOn && (unit.commander !== null || unit.creature.commander !== undefined));
  known.players.forEach(({ id, side }, seat) => {
    mark(known, index, SEATS + 2 * seat, isOn && unit.player === id);
    mark(known, index, SEATS + 2 * seat + 1, isOn && unit.side !== side);
  });
}

function enter(known: Census, index: number, unit: Unit, before: Unit | undefined): void {
  known.entered[index] = unit;
  mark(known, index, WAITING, !unit.activated);
  if (before === undefined || before.space !== unit.space) {
    enterSpace(known, index, unit.space);
    moves++;
  }
  const isSame =
    before !== undefined && before.status === unit.status && before.player === unit.player && before.side === unit.side;
  if (isSame && before.commander === unit.commander && before.creature === unit.creature) return;
  enterStanding(known, index, unit);
  moves++;
}

function takeCensus({ players, units }: Pick<Position, 'players' | 'units'>): Census {
  const rows = SEATS + 2 * players.length;
  const bits = new Int32Array(Math.ceil(units.length / 32) * rows);
  const firstRows = new Int32Array(4 * units.length).fill(CELLS);
  const known: Census = { players, entered: [], bits, rows, firstRows, units };
  units.forEach((unit, index) => {
    enter(known, index, unit, undefined);
  });
  return known;
}

function update(position: Position): void {
  const { players, units } = position;
  const { entered } = census;
  if (census.players !== players || entered.length !== units.length) census = takeCensus(position);
  else {
    for (let index = 0; index < units.length; index++) {
      if (units[index] !== entered[index]) enter(census, index, units[index] as Unit, entered[index]);
    }
    census.units = units;
  }
}

function censusOf(position: Position): Census {
  if (census.units !== position.units) update(position);
  return census;
}

/** The only way that a position's list of units changes. */
export function setUnit(position: Position, index: number, unit: Unit): void {
  const { units } = position;
  units[index] = unit;
  if (census.units !== units) return;
  if (index < census.entered.length) enter(census, index, unit, census.entered[index]);
  else update(position);
}

/** A copy of a position's list of units. The census follows it, since it is the copy that is about to be changed. */
export function copyOfUnits({ units }: Position): Unit[] {
  const copy = units.slice();
  if (census.units === units) census.units = copy;
  return copy;
}

/** A number that stays the same for as long as every unit stands where it did. */
export function layoutOf(position: Position): number {
  censusOf(position);
  return moves;
}

function countOf(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const NOBODY: readonly Unit[] = new Array<Unit>(0);
/** Where the rows agree, for each 32 units. */
const agreed: number[] = [];

/** The units that are in all five rows, in scenario order. */
function unitsIn(
  { bits, rows, entered }: Census,
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
): readonly Unit[] {
  let words = 0;
  let count = 0;
  for (let at = 0; at < bits.length; at += rows) {
    const word =
      (bits[at + a] as number) &
      (bits[at + b] as number) &
      (bits[at + c] as number) &
      (bits[at + d] as number) &
      (bits[at + e] as number);
    agreed[words++] = word;
    count += countOf(word);
  }
  if (count === 0) return NOBODY;
  // An array that is pushed to starts with room for 17, which costs more than all the rest.
  const found = new Array<Unit>(count);
  for (let word = 0, nth = 0; nth < count; word++) {
    for (let left = agreed[word] as number; left !== 0; left &= left - 1)
      found[nth++] = entered[32 * word + 31 - Math.clz32(left & -left)] as Unit;
  }
  return found;
}

function rowOf({ players }: Census, player: string): number {
  for (let seat = 0; seat < players.length; seat++)
    if ((players[seat] as Player).id === player) return SEATS + 2 * seat;
  throw new RangeError(`No such player: ${player}`);
}

function unitsAround(known: Census, row: number, space: Space, reach: number): readonly Unit[] {
  const { x, y } = space.centre;
  const across = extentAlong(space, 1, 0) + reach + 2 * TOLERANCE;
  const along = extentAlong(space, 0, 1) + reach + 2 * TOLERANCE;
  return unitsIn(
    known,
    row,
    WEST + cellOf(x + across),
    SOUTH + cellOf(y + along),
    EAST + CELLS - 1 - cellOf(x - across),
    NORTH + CELLS - 1 - cellOf(y - along),
  );
}

/** The units on the table that may be within `reach` of a space, in scenario order. Some will not be. */
export function unitsNear(position: Position, space: Space, reach: number): readonly Unit[] {
  return unitsAround(censusOf(position), ON_TABLE, space, reach);
}

/** The same for a player's enemies. */
export function enemiesNear(position: Position, player: string, space: Space, reach: number): readonly Unit[] {
  const known = censusOf(position);
  return unitsAround(known, rowOf(known, player) + 1, space, reach);
}

/** The units on the table that may stand in a box. */
export function unitsOver(position: Position, box: Box): readonly Unit[] {
  return unitsIn(
    censusOf(position),
    ON_TABLE,
    WEST + cellOf(box[2]),
    SOUTH + cellOf(box[3]),
    EAST + CELLS - 1 - cellOf(box[0]),
    NORTH + CELLS - 1 - cellOf(box[1]),
  );
}

function unitsOfSeat(position: Position, player: string, isEnemy: boolean, row: number): readonly Unit[] {
  const known = censusOf(position);
  return unitsIn(known, rowOf(known, player) + Number(isEnemy), row, row, row, row);
}

/** A player's enemies on the table. */
export function enemiesOf(position: Position, player: string): readonly Unit[] {
  return unitsOfSeat(position, player, true, ON_TABLE);
}

/** A player's units on the table that are, or have, a commander. */
export function leadersOf(position: Position, player: string): readonly Unit[] {
  return unitsOfSeat(position, player, false, LEADERS);
}

/** A player's units on the table that have yet to be activated this round. */
export function waitingUnits(position: Position, player: string): readonly Unit[] {
  return unitsOfSeat(position, player, false, WAITING);
}

function countIn({ bits, rows }: Census, a: number, b: number): number {
  let count = 0;
  for (let at = 0; at < bits.length; at += rows) count += countOf((bits[at + a] as number) & (bits[at + b] as number));
  return count;
}

/** Whether every player has a unit on the table. */
export function allHaveUnits(position: Position): boolean {
  const known = censusOf(position);
  for (let row = SEATS; row < known.rows; row += 2) if (countIn(known, row, row) === 0) return false;
  return true;
}

/** How many of a player's own units are waiting, or how many of its enemies'. */
export function countWaiting(position: Position, player: string, whose: 'own' | 'enemies' = 'own'): number {
  const known = censusOf(position);
  return countIn(known, rowOf(known, player) + Number(whose === 'enemies'), WAITING);
}
