import type { Die, Roll } from '../dice/dice.ts';
import type { Point, Pose } from '../geometry/point.ts';
import type { Condition, Lasting } from './conditions.ts';
import type { Affliction, Creature } from './creature.ts';
import type { DamageType } from './damage.ts';
import type { Modifier } from './modifiers.ts';
import type { Action, Ruling } from './orders.ts';
import type { Patch, PatchKind } from './patches.ts';
import type { Lull, Result, Stage } from './position.ts';
import type { Formation, Leads, Morale, TerrainPiece, UnitSetup } from './scenario.ts';

// Events carry resulting values, so that applying one needs no rule and no die.

/** A unit's troops, or its attached commander. */
export type Who = 'troops' | 'commander';

export type Face = 'front' | 'flank' | 'rear';

export interface Footprint {
  readonly width: number;
  readonly depth: number;
}

/** One attack roll. */
export interface Strike {
  readonly die: Die;
  /** The die, the attack's bonus and the modifiers. */
  readonly total: number;
  /** Null for a miss. */
  readonly roll: Roll | null;
  readonly multiplier: number;
  /** All that the hit did. */
  readonly damage: number;
  /** What the victim's defences multiplied `roll` by, if anything. */
  readonly share?: number;
  readonly plus?: readonly { readonly type: DamageType; readonly roll: Roll; readonly damage: number }[];
  readonly save?: { readonly effect: Affliction; readonly dc: number; readonly die: Die; readonly saved: boolean };
}

export const MANNERS = ['support', 'cleave', 'trample', 'stray'] as const;

/** Attacks from the ranks behind, the extra ones of a mighty or a trampling figure, and those that find a commander. */
export type Manner = (typeof MANNERS)[number];

/** The attack rolls of figures that share a profile and a victim. */
export interface Strikes {
  readonly by: Who;
  readonly against: Who;
  readonly manner?: Manner;
  readonly ac: number;
  readonly modifiers: readonly Modifier[];
  readonly strikes: readonly Strike[];
}

export interface BlastHit {
  readonly unit: string;
  readonly who: Who;
  readonly die: Die;
  readonly saved: boolean;
  readonly damage: number;
}

export type HexSave = Pick<BlastHit, 'unit' | 'die' | 'saved'>;

export type SaveCause =
  'commander-lost' | 'heavy-losses' | 'depleted' | 'flanked' | 'bloodied' | 'fear' | 'panic' | 'regroup' | 'rally';

export type Gait = 'steps' | 'charge' | 'close' | 'slide' | 'turn' | 'flight' | 'climb' | 'ruling';

export type OutCause = 'no-units' | 'conceded' | 'broken' | 'general-lost';

interface Payloads {
  /** A new round, before reinforcements and initiative. It clears every activation. */
  round: { round: number };
  initiative: { rolls: readonly { player: string; die: Die }[]; order: readonly string[]; phases: number };
  turn: { stage: Stage; phase: number; player: string };
  deployed: { unit: string; at: Pose; formation: Formation; files: number } & Footprint;
  takenUp: { player: string; units: readonly string[] };
  /** `used` counts the turn's activations. */
  activated: { unit: string; action: Action['type']; used: number };
  /** The last pose of `path` is where it ends; the others are where each step ended. */
  moved: { unit: string; gait: Gait; path: readonly Pose[]; cost: number };
  melee: {
    unit: string;
    target: string;
    face: Face;
    charge: boolean;
    /** The target's `brace` blunted the charge. */
    braced: boolean;
    /** The target is breaking off. */
    parting: boolean;
    /** It is braced, and strikes the unit that charges it before that unit can. */
    first?: true;
    groups: readonly Strikes[];
  };
  /** A bolt has `power`, its place in the list of the creature that shoots. */
  shot: { unit: string; target: string; range: number; cover: boolean; groups: readonly Strikes[]; power?: number };
  /** Volleys shot and powers used so far. */
  spent: { unit: string; who: Who; volleysShot: number; powersUsed: readonly number[] };
  /** `power` is its place in the creature's list. If several `casters` use it together, the roll is multiplied by them. */
  blast: {
    unit: string;
    who: Who;
    power: number;
    from: Point;
    at: Point;
    roll: Roll;
    hits: readonly BlastHit[];
    casters?: number;
  };
  heal: { unit: string; who: Who; power: number; target: string; roll: Roll; casters?: number };
  hex: { unit: string; who: Who; power: number; from: Point; at: Point; saves: readonly HexSave[] };
  boon: { unit: string; who: Who; power: number; target: string };
  conjured: { unit: string; who: Who; power: number; patch: Patch };
  /** The oldest patch is gone. */
  cleared: { kind: PatchKind };
  recharge: { unit: string; who: Who; power: number; die: Die; ready: boolean };
  affected: { unit: string } & Lasting;
  recovered: { unit: string; condition: Condition };
  /** It loses this round's activation. */
  helpless: { unit: string };
  /** Wounds came off, by a power, by regeneration or by a ruling. */
  mended: { unit: string; who: Who; cause: 'heal' | 'regeneration' | 'ruling'; amount: number; wounds: number };
  casualties: { unit: string; damage: number; lost: number; figures: number; wounds: number; unbloodied: boolean };
  commanderHurt: { unit: string; commander: string; damage: number; wounds: number; slain: boolean; down?: true };
  /** Its space or formation changed, with its front where it was. */
  reformed: { unit: string; formation: Formation } & Footprint;
  /** The commander outlived its troops, and takes over the unit's id. */
  wentOnAlone: { unit: string; commander: string; at: Pose; files: number } & Footprint;
  joined: { unit: string; target: string; leads: Leads };
  /** `commander` is the unit that it becomes. */
  left: { unit: string; commander: string; at: Pose; files: number } & Footprint;
  /** `morale` is the result. */
  save: {
    unit: string;
    cause: SaveCause;
    die: Die;
    modifiers: readonly Modifier[];
    dc: number;
    passed: boolean;
    morale: Morale;
  };
  /** Morale changed with no roll. */
  morale: { unit: string; morale: Morale };
  gone: {
    unit: string;
    status: 'destroyed' | 'fled';
    cause: 'slain' | 'trapped' | 'off-table' | 'withdrawn' | 'ruling';
    /** It was a named hero, or was led by one, who is down and not dead. */
    down?: true;
  };
  /** The unit takes up a hero who is down. */
  carried: { unit: string; hero: string };
  /** A hero whom the unit carried is healed, and stands beside it. */
  revived: { unit: string; hero: string; wounds: number; at: Pose; files: number } & Footprint;
  /** Blows or shots at a section of a fortification. */
  battered: { unit: string; work: string; ranged: boolean; groups: readonly Strikes[] };
  /** `total` is all the damage that it now has. `by` is a unit; null for a ruling. */
  workHurt: { work: string; by: string | null; damage: number; total: number; fallen: boolean };
  gate: { work: string; open: boolean; by: string | null };
  /** It follows the move that took the unit there. */
  climbed: { unit: string; work: string; manner: 'stairs' | 'ladders' | 'tower' };
  /** A war machine cannot shoot again before round `until`. */
  unloaded: { unit: string; until: number };
  scored: { side: string; gained: number; score: number };
  out: { player: string; cause: OutCause };
  lull: Lull;
  ended: Result;
  /** Says what the game master ruled; the events after it carry it out. */
  ruling: { ruling: Ruling };
  added: {
    player: string;
    setup: UnitSetup;
    creatures: Readonly<Record<string, Creature>>;
    startingPoints: number;
  };
  terrain: { terrain: readonly TerrainPiece[] };
}

export type EventType = keyof Payloads;

export type EventOf<T extends EventType> = Readonly<{ type: T } & Payloads[T]>;

export type BattleEvent = { [T in EventType]: EventOf<T> }[EventType];

function diceOfStrike({ die, roll, plus = [], save }: Strike): Die[] {
  return [die, ...(roll?.dice ?? []), ...plus.flatMap((extra) => extra.roll.dice), ...(save ? [save.die] : [])];
}

/** Every die of an event, in the order that it was rolled. */
export function diceOf(event: BattleEvent): Die[] {
  switch (event.type) {
    case 'initiative':
      return event.rolls.map(({ die }) => die);
    case 'melee':
    case 'shot':
    case 'battered':
      return event.groups.flatMap(({ strikes }) => strikes.flatMap(diceOfStrike));
    case 'blast':
      return [...event.roll.dice, ...event.hits.map(({ die }) => die)];
    case 'heal':
      return [...event.roll.dice];
    case 'hex':
      return event.saves.map(({ die }) => die);
    case 'recharge':
    case 'save':
      return [event.die];
    default:
      return [];
  }
}
