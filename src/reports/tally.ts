import { isRescued } from '../rules/down.ts';
import type { EventOf } from '../rules/events.ts';
import { type Fighter, type Position, playerOf, type Unit, unitOf } from '../rules/position.ts';
import type { BattleRecord } from '../rules/record.ts';
import { startingPosition } from '../rules/start.ts';
import { unitFrom } from '../rules/troops.ts';
import { follow, type Party, partiesOf, partyOf, type Step } from './follow.ts';

/** Figures. The dead, the fled and the surviving add up to those that started. */
export interface Count {
  readonly started: number;
  readonly dead: number;
  /** Left the table alive: by running off it, with a side that was out, or by the game master's ruling. */
  readonly fled: number;
  /** On the table at the end, routed or not, or still to arrive, or down. */
  readonly surviving: number;
  /** Enemy figures that it slew. */
  readonly kills: number;
}

/** A unit's troops, or one commander or lone figure. */
export interface TallyRow extends Party, Count {
  /** The wounds that its living figures carry. */
  readonly wounds: number;
  /** How often it had used each of its powers by the end. */
  readonly spent: readonly number[];
  /** It struck or was struck. */
  readonly fought: boolean;
  /** The row whose blow last took a figure from it. */
  readonly felledBy: string | null;
  /** A named hero at 0 hit points, who counts as surviving: among friends, or left to the enemy. */
  readonly down: 'tended' | 'abandoned' | null;
  /** It was running when the battle ended. */
  readonly routed: boolean;
  /** The row of the troops that a commander was last attached to, unless it then left them. */
  readonly attachedTo: string | null;
  /** The game master brought it in, or took it away. */
  readonly added: boolean;
  readonly removed: boolean;
}

export interface Tally {
  /** In scenario order, each commander after the troops that it started with. */
  readonly units: readonly TallyRow[];
  /** As the record leaves it. */
  readonly position: Position;
}

type Rows = Map<string, TallyRow>;

function enrol(rows: Rows, unit: Unit, added: boolean): void {
  for (const party of partiesOf(unit)) {
    const started = party.hero ? 1 : unit.figures;
    const nothing = { dead: 0, fled: 0, surviving: 0, kills: 0, wounds: 0, routed: false, removed: false };
    rows.set(party.id, {
      ...party,
      ...nothing,
      started,
      added,
      attachedTo: null,
      spent: [],
      fought: false,
      felledBy: null,
      down: null,
    });
  }
}

function amend(rows: Rows, id: string, change: (row: TallyRow) => Partial<TallyRow>): void {
  const row = rows.get(id);
  if (row) rows.set(id, { ...row, ...change(row) });
}

function spentOf(powersUsed: readonly number[]): readonly number[] {
  return powersUsed.some((times) => times > 0) ? powersUsed : [];
}

/** Puts every figure that a unit still has under one heading. */
function settle(rows: Rows, unit: Unit, heading: 'dead' | 'fled' | 'surviving', more: Partial<TallyRow>): void {
  const troops = partyOf(unit).id;
  const state = (fighter: Fighter): Partial<TallyRow> => ({
    wounds: heading === 'dead' ? 0 : fighter.wounds,
    spent: spentOf(fighter.powersUsed),
    ...more,
  });
  amend(rows, troops, (row) => ({ [heading]: row[heading] + unit.figures, ...state(unit) }));
  const { commander } = unit;
  if (commander) {
    amend(rows, commander.id, () => ({ [heading]: 1, attachedTo: troops, ...state(commander) }));
  }
}

function addedUnit(position: Position, { player, setup, creatures }: EventOf<'added'>): Unit {
  const roster = { rules: position.rules, creatures: { ...position.scenario.creatures, ...creatures } };
  return unitFrom(roster, { id: player, team: playerOf(position, player).side }, setup);
}

function count(rows: Rows, { event, position, harms }: Step): void {
  for (const { by, victim, killed } of harms) {
    if (by.side !== victim.side) amend(rows, by.id, ({ kills }) => ({ kills: kills + killed, fought: true }));
    amend(rows, victim.id, (row) => ({ fought: true, felledBy: killed > 0 ? by.id : row.felledBy }));
  }
  if (event.type === 'added') enrol(rows, addedUnit(position, event), true);
  else if (event.type === 'revived') amend(rows, event.hero, () => ({ dead: 0, attachedTo: null }));
  else if (event.type === 'commanderHurt' && event.slain) amend(rows, event.commander, () => ({ dead: 1 }));
  else if (event.type === 'casualties') {
    amend(rows, partyOf(unitOf(position, event.unit)).id, ({ dead }) => ({ dead: dead + event.lost }));
  } else if (event.type === 'gone') {
    const heading = event.status === 'fled' ? 'fled' : 'dead';
    settle(rows, unitOf(position, event.unit), heading, { removed: event.cause === 'ruling' });
  }
}

/** The dead, fled and surviving of a battle, finished or not. */
export function tallyOf(record: BattleRecord): Tally {
  const rows: Rows = new Map();
  for (const unit of startingPosition(record.scenario).units) enrol(rows, unit, false);
  const position = follow(record, (step) => count(rows, step));
  for (const unit of position.units) {
    if (unit.status === 'active' || unit.status === 'reserve') {
      settle(rows, unit, 'surviving', { routed: unit.morale === 'routed' });
    }
  }
  for (const fallen of position.fallen) {
    const down = isRescued(position, fallen) || !position.result?.winner ? 'tended' : 'abandoned';
    const { creature, powersUsed } = fallen.unit;
    amend(rows, fallen.hero, () => ({
      dead: 0,
      surviving: 1,
      down,
      wounds: creature.hp,
      spent: spentOf(powersUsed),
      attachedTo: null,
    }));
  }
  return { units: [...rows.values()], position };
}

export function totalOf(rows: readonly Count[]): Count {
  const total = (key: keyof Count): number => rows.reduce((sum, row) => sum + row[key], 0);
  return {
    started: total('started'),
    dead: total('dead'),
    fled: total('fled'),
    surviving: total('surviving'),
    kills: total('kills'),
  };
}
