import type { Point, Pose } from '../geometry/point.ts';
import type { Creature } from './creature.ts';
import type { Formation, Leads, Morale, TerrainPiece, UnitSetup } from './scenario.ts';

export const MOST_STEPS = 64;

/** Positive wheels and sidesteps go to the unit's right. Only an unformed unit takes `to`, and it takes no other. */
export type Step =
  | { readonly advance: number }
  | { readonly wheel: number }
  | { readonly sidestep: number }
  | { readonly back: number }
  | { readonly aboutFace: true }
  | { readonly to: Pose };

interface Stepping {
  readonly unit: string;
  readonly steps?: readonly Step[];
}

interface Striking {
  readonly unit: string;
  readonly target: string;
  /** Inches to the attacker's right of the middle of the side that it meets. */
  readonly offset?: number;
  readonly duel?: boolean;
}

/** Places a unit: in its zone during deployment, or against its edge when it arrives. */
export interface DeployOrder {
  readonly type: 'deploy';
  readonly unit: string;
  readonly at: Pose;
  readonly formation?: Formation;
  readonly files?: number;
}

export interface MoveOrder extends Stepping {
  readonly type: 'move';
}

export interface AttackOrder extends Stepping, Striking {
  readonly type: 'attack';
}

export interface ChargeOrder extends Striking {
  readonly type: 'charge';
}

export interface ShootOrder extends Stepping {
  readonly type: 'shoot';
  readonly target: string;
}

export interface RegroupOrder {
  readonly type: 'regroup';
  readonly unit: string;
  readonly facing?: number;
}

export interface PowerOrder extends Stepping {
  readonly type: 'power';
  /** Its name, or its place in the creature's list from 0. */
  readonly power: string | number;
  /** A blast is aimed at a point or a unit; a heal at a unit. */
  readonly at?: Point;
  readonly target?: string;
  /** Heal the target's commander, not its troops. */
  readonly commander?: boolean;
}

export interface JoinOrder extends Stepping {
  readonly type: 'join';
  readonly target: string;
  /** From the rear, unless given. */
  readonly leads?: Leads;
}

export interface LeaveOrder extends Stepping {
  readonly type: 'leave';
  /** Where the commander is set down. */
  readonly at: Pose;
}

/** From inside, a unit takes post at a section of a fortification; from outside, it goes up ladders. */
export interface ClimbOrder {
  readonly type: 'climb';
  readonly unit: string;
  readonly target: string;
}

/** Strikes or shoots a section of a fortification, or opens an enemy's gate from inside. */
export interface BatterOrder extends Stepping {
  readonly type: 'batter';
  readonly target: string;
}

/** An order that activates a unit. */
export type Action =
  | MoveOrder
  | AttackOrder
  | ChargeOrder
  | ShootOrder
  | RegroupOrder
  | PowerOrder
  | JoinOrder
  | LeaveOrder
  | ClimbOrder
  | BatterOrder;

export type Order =
  | Action
  | DeployOrder
  | { readonly type: 'endTurn' }
  /** Takes up the player's units to deploy them again, when one no longer fits. */
  | { readonly type: 'takeUp' }
  /** The one order that can be given out of turn. Without `player`, it is the player to act. */
  | { readonly type: 'concede'; readonly player?: string };

export function isAction(order: Order): order is Action {
  return 'unit' in order && order.type !== 'deploy';
}

/** How a fight between two commanders or lone figures ended, when it was played under another game's rules. */
export interface SingleCombat {
  readonly type: 'singleCombat';
  /** Each has `hitPoints` left, and falls at 0. If it `flees`, its unit routs. */
  readonly fighters: readonly { readonly hero: string; readonly hitPoints: number; readonly flees?: boolean }[];
}

/** A game master's decision. It needs no turn and rolls no die, but spaces must still be clear. */
export type Ruling =
  | SingleCombat
  | { readonly type: 'place'; readonly unit: string; readonly at: Pose }
  | { readonly type: 'wound' | 'heal'; readonly unit: string; readonly amount: number; readonly commander?: boolean }
  | { readonly type: 'morale'; readonly unit: string; readonly morale: Morale }
  | { readonly type: 'remove'; readonly unit: string }
  | {
      readonly type: 'add';
      readonly player: string;
      readonly unit: UnitSetup & { readonly at: Pose };
      /** Any that the scenario lacks. */
      readonly creatures?: Readonly<Record<string, Creature>>;
    }
  /** Sets all the damage that a section of a fortification has, or opens or shuts a gate. */
  | { readonly type: 'work'; readonly work: string; readonly damage?: number; readonly open?: boolean }
  | { readonly type: 'terrain'; readonly terrain: readonly TerrainPiece[] };
