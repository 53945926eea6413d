import type { Box, Point } from '../geometry/point.ts';
import type { Space } from '../geometry/space.ts';
import type { Effects } from './abilities.ts';
import { copyOfUnits, setUnit } from './census.ts';
import type { Lasting } from './conditions.ts';
import type { Creature, Personal } from './creature.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Patch } from './patches.ts';
import type { Edge, Formation, Leads, Morale, Quality, Scenario, UnitSetup } from './scenario.ts';
import type { Terrain } from './terrain.ts';

/** What a unit's troops and its commander have in common: a profile, and what they have lost and spent. */
export interface Fighter {
  /** The creature's key in the scenario. */
  readonly kind: string;
  readonly creature: Creature;
  /** @internal */
  readonly effects: Effects;
  /** The name that the scenario gave it, if any. */
  readonly label: Personal;
  /** The points of one figure: its share of what the unit cost. */
  readonly worth: number;
  readonly wounds: number;
  readonly volleysShot: number;
  /** How often it has used each of its creature's powers. */
  readonly powersUsed: readonly number[];
  /** It started as a lone figure, and has not yet fallen to half its hit points. @internal */
  readonly unbloodied: boolean;
}

export interface Commander extends Fighter {
  /** Who it is, for the whole battle. */
  readonly id: string;
  /** The unit that it becomes if it leaves. */
  readonly unit: string;
  readonly leads: Leads;
}

/** A unit without its place on the table: all that combat and morale may read. */
export interface Troops extends Fighter {
  readonly id: string;
  readonly player: string;
  readonly side: string;
  /** Troops, without the commander. */
  readonly figures: number;
  readonly startingFigures: number;
  readonly formation: Formation;
  /** The places in a full row. */
  readonly files: number;
  readonly morale: Morale;
  /** Null for ordinary troops. */
  readonly quality: Quality | null;
  readonly conditions: readonly Lasting[];
  readonly commander: Commander | null;
  /** Who its one figure is, if it started alone or is a commander gone on alone. */
  readonly hero: string | null;
}

/** An `attached` unit is a lone commander that has joined another. */
export type Status = 'reserve' | 'active' | 'destroyed' | 'fled' | 'attached';

/** Units never change: an event replaces one with a new one, so a copy of a position shares them. */
export interface Unit extends Troops {
  readonly status: Status;
  readonly activated: boolean;
  /** Where it is or last stood. In reserve, only its width and depth mean anything. */
  readonly space: Space;
  readonly setup: UnitSetup;
}

export interface Player {
  readonly id: string;
  readonly side: string;
  readonly zone: Box;
  readonly home: Edge;
  readonly out: boolean;
}

export interface Side {
  readonly id: string;
  readonly startingPoints: number;
  readonly score: number;
}

/** `arrival` is the placing of reinforcements, before a round's initiative. */
export type Stage = 'deployment' | 'arrival' | 'activation' | 'over';

export type Ending =
  'last-side' | 'strongest' | 'objectives' | 'held' | 'round-limit' | 'taken' | 'no-way-in' | 'stalemate';

export interface Result {
  /** A side; null for a draw or a stalemate. */
  readonly winner: string | null;
  readonly ending: Ending;
}

/** A named hero at 0 hit points. */
export interface Fallen {
  readonly hero: string;
  /** The lone figure that they will be if they rise. */
  readonly unit: Unit;
  /** Where they fell, or were dropped. */
  readonly at: Point;
  /** The unit that carries them. */
  readonly carrier: string | null;
}

/** How long a battle with no round limit has gone nowhere. */
export interface Lull {
  /** Rounds running in which nobody moved or struck. */
  readonly still: number;
  /** Rounds running that brought neither of the next two to a new low. */
  readonly fruitless: number;
  /** The hit points left in the battle. */
  readonly life: number;
  /** The sum of each unit's distance from its nearest enemy. */
  readonly apart: number;
}

/** The whole state of a battle. Only `applyEvent` changes one. */
export interface Position {
  scenario: Scenario;
  readonly rules: RuleNumbers;
  readonly table: Box;
  terrain: Terrain;
  /** Oldest first. They are among the terrain's pieces too. */
  patches: readonly Patch[];
  /** The damage of each section of a fortification that has been harmed in the battle. */
  worksDamage: ReadonlyMap<string, number>;
  /** The round in which each war machine that has shot is ready again. */
  loadedIn: ReadonlyMap<string, number>;
  /** In scenario order. */
  readonly units: Unit[];
  /** In seat order. */
  players: readonly Player[];
  sides: readonly Side[];
  stage: Stage;
  /** 0 during deployment. */
  round: number;
  phase: number;
  phases: number;
  /** The players in this round's order of play. */
  order: readonly string[];
  /** Each player's initiative rolls this round; more than one after a tie. */
  initiative: Readonly<Record<string, readonly number[]>>;
  toAct: string | null;
  /** The units activated or placed in this turn. */
  used: number;
  /** Somebody has moved or struck this round. @internal */
  stirred: boolean;
  /** As the last round ended. @internal */
  lull: Lull | null;
  /** The heroes who are down. */
  fallen: readonly Fallen[];
  result: Result | null;
}

/** Written out, since `structuredClone` is many times slower and would copy what can be shared. */
export function copyPosition(position: Position, units: Unit[] = copyOfUnits(position)): Position {
  return {
    scenario: position.scenario,
    rules: position.rules,
    table: position.table,
    terrain: position.terrain,
    patches: position.patches,
    worksDamage: position.worksDamage,
    loadedIn: position.loadedIn,
    units,
    players: position.players,
    sides: position.sides,
    stage: position.stage,
    round: position.round,
    phase: position.phase,
    phases: position.phases,
    order: position.order,
    initiative: position.initiative,
    toAct: position.toAct,
    used: position.used,
    stirred: position.stirred,
    lull: position.lull,
    fallen: position.fallen,
    result: position.result,
  };
}

/** A copy of a unit that is still being changed. */
export type UnitCopy = { -readonly [Field in keyof Unit]: Unit[Field] };

/** Written out so that all units share one shape: with spreads, every rule that reads a unit runs several times slower. */
export function copyUnit(unit: Unit): UnitCopy {
  return {
    status: unit.status,
    space: unit.space,
    side: unit.side,
    player: unit.player,
    activated: unit.activated,
    id: unit.id,
    formation: unit.formation,
    morale: unit.morale,
    quality: unit.quality,
    conditions: unit.conditions,
    commander: unit.commander,
    figures: unit.figures,
    startingFigures: unit.startingFigures,
    files: unit.files,
    hero: unit.hero,
    kind: unit.kind,
    creature: unit.creature,
    effects: unit.effects,
    label: unit.label,
    worth: unit.worth,
    wounds: unit.wounds,
    volleysShot: unit.volleysShot,
    powersUsed: unit.powersUsed,
    unbloodied: unit.unbloodied,
    setup: unit.setup,
  };
}

/** The unit with some of its fields changed, in the same shape. */
export function unitWith(unit: Unit, changes: Partial<Unit>): Unit {
  return Object.assign(copyUnit(unit), changes);
}

/** The unit as it would be in another space. */
export function unitAt(unit: Unit, space: Space): Unit {
  const moved = copyUnit(unit);
  moved.space = space;
  return moved;
}

/** The position as it would be with a unit standing elsewhere, or newly set down. */
export function withUnit(position: Position, unit: Unit): Position {
  const copy = copyPosition(position);
  setUnit(copy, indexOfUnit(copy, unit.id), unit);
  return copy;
}

/** Where each id was last found. It is only a first guess, so it serves any position. */
const lastFound = new Map<string, number>();
const MOST_REMEMBERED = 5000;
/** One order asks for the same unit many times running. */
let latest = 0;

/** -1 if there is no such unit. */
function placeInList(units: readonly Unit[], id: string): number {
  if (latest < units.length && (units[latest] as Unit).id === id) return latest;
  const guess = lastFound.get(id);
  const index =
    guess !== undefined && guess < units.length && (units[guess] as Unit).id === id ? guess : search(units, id);
  if (index >= 0) latest = index;
  return index;
}

function search(units: readonly Unit[], id: string): number {
  const index = units.findIndex((unit) => unit.id === id);
  if (lastFound.size >= MOST_REMEMBERED) lastFound.clear();
  if (index >= 0) lastFound.set(id, index);
  return index;
}

export function findUnit({ units }: Position, id: string): Unit | undefined {
  const index = placeInList(units, id);
  return index < 0 ? undefined : units[index];
}

export function indexOfUnit({ units }: Position, id: string): number {
  const index = placeInList(units, id);
  if (index < 0) throw new RangeError(`No such unit: ${id}`);
  return index;
}

/** A unit that is known to exist. */
export function unitOf(position: Position, id: string): Unit {
  return position.units[indexOfUnit(position, id)] as Unit;
}

export function playerOf(position: Position, id: string): Player {
  for (const player of position.players) if (player.id === id) return player;
  throw new RangeError(`No such player: ${id}`);
}

export function isOnTable(unit: Unit): boolean {
  return unit.status === 'active';
}

/** Whether `other` is on the table and on another side. */
export function isEnemy(unit: Troops, other: Unit): boolean {
  return other.status === 'active' && other.side !== unit.side;
}

/** Whether `other` is another unit, on the table and on the same side. */
export function isFriend(unit: Troops, other: Unit): boolean {
  return other.status === 'active' && other.side === unit.side && other.id !== unit.id;
}
