import type { Box, Pose } from '../geometry/point.ts';
import type { Creature, Named, Personal } from './creature.ts';
import type { Intent } from './intent.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Fortification } from './siege/fortification.ts';

export const EDGES = ['south', 'east', 'north', 'west'] as const;
export const TERRAIN_KINDS = ['hill', 'woods', 'rough', 'wall', 'water', 'building'] as const;
export const VICTORY_KINDS = ['break', 'annihilation', 'objectives', 'slay', 'hold', 'take'] as const;
export const QUALITIES = ['green', 'veteran', 'elite'] as const;
export const LIGHTS = ['day', 'night'] as const;
export const WEATHERS = ['clear', 'rain', 'snow', 'storm', 'fog'] as const;

export type Quality = (typeof QUALITIES)[number];
export type Light = (typeof LIGHTS)[number];
export type Weather = (typeof WEATHERS)[number];
export type Edge = (typeof EDGES)[number];
export type TerrainKind = (typeof TERRAIN_KINDS)[number];
export type Formation = 'formed' | 'unformed';
export type Morale = 'steady' | 'disordered' | 'routed';
export type Leads = 'front' | 'rear';
export type Coordinates = readonly [number, number];

export interface Table {
  readonly width: number;
  readonly depth: number;
  /** A picture to lay under the terrain, as a data URL. */
  readonly mat?: string;
}

export interface TerrainPiece {
  readonly kind: TerrainKind;
  readonly polygon: readonly Coordinates[];
}

export interface CommanderSetup extends Personal {
  /** What it is called if it leaves its unit; `UNIT-commander` if absent. */
  readonly id?: string;
  readonly creature: string;
  readonly leads: Leads;
  readonly wounds?: number;
  /** How often it has already used each of its powers. */
  readonly spent?: readonly number[];
}

export interface UnitSetup extends Personal {
  readonly id: string;
  readonly creature: string;
  /** Troops, without the commander. */
  readonly count: number;
  readonly formation?: Formation;
  readonly files?: number;
  readonly layout?: readonly string[];
  readonly commander?: CommanderSetup;
  readonly at?: Pose;
  readonly wounds?: number;
  readonly morale?: Morale;
  /** Without it, the troops are ordinary. */
  readonly quality?: Quality;
  readonly exhausted?: boolean;
  /** How often it has already used each of its powers. */
  readonly spent?: readonly number[];
  /** A standing order, which the computer obeys. */
  readonly intent?: Intent;
  readonly arrives?: { readonly round: number; readonly edge: Edge };
}

export interface PlayerSetup extends Named {
  readonly id: string;
  readonly team?: string;
  readonly zone?: Box;
  readonly home?: Edge;
  /** Its troops on foot carry ladders, unless this is false. */
  readonly ladders?: boolean;
  /** The computer keeps this army's ground, and lets the enemy come, whatever the victory condition. */
  readonly defends?: boolean;
  readonly units: readonly UnitSetup[];
}

export type Victory = { readonly rounds?: number } & (
  | { readonly kind: 'break' | 'annihilation' }
  | { readonly kind: 'objectives'; readonly markers: readonly Coordinates[]; readonly target: number }
  /** Each general is a commander's id, or the id of a lone figure or of a unit with a commander. */
  | { readonly kind: 'slay'; readonly generals: readonly string[] }
  /** The defender is a player or a team. */
  | { readonly kind: 'hold'; readonly defender: string }
  /** Any other side wins by holding the place at the end of `holdFor` rounds running. */
  | { readonly kind: 'take'; readonly defender: string; readonly place: Coordinates; readonly holdFor: number }
);

export const DEED_TYPES = ['slain', 'gate', 'delayed', 'poisoned', 'won-over', 'forewarned'] as const;

export type DeedType = (typeof DEED_TYPES)[number];

/** Something that the party did beforehand. The scenario already shows what came of it, so no rule reads this. */
export interface DoneDeed {
  readonly type: DeedType;
  /** Whom it befell. A gate has nobody. */
  readonly player?: string;
  readonly targets: readonly string[];
  /** Who the slain was, since it is in no unit now. */
  readonly slain?: Personal & { readonly kind: string; readonly creature: Creature };
}

/** Makes a scenario one battle of one campaign. */
export interface CampaignMark {
  readonly id: string;
  readonly battle: string;
  /** The units and heroes that the campaign sent. Any others are new to it. */
  readonly members: readonly string[];
}

/** A scenario with every creature, default and rule number written out. */
export interface Scenario extends Named {
  readonly format: 'hueste/scenario@1';
  readonly name: string;
  readonly table: Table;
  readonly terrain: readonly TerrainPiece[];
  /** Without these, it is a clear day. */
  readonly light?: Light;
  readonly weather?: Weather;
  readonly fortifications?: readonly Fortification[];
  readonly deeds?: readonly DoneDeed[];
  readonly campaign?: CampaignMark;
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly players: readonly PlayerSetup[];
  readonly deployment: 'zones' | 'free';
  readonly victory: Victory;
  readonly rules: RuleNumbers;
  /** The points that a player who brings their own army may spend. */
  readonly budget?: number;
  /** Such an army may hold only built-in creatures, and the scenario's own. */
  readonly builtInOnly?: boolean;
  /** What each unit's troops and each commander cost in a list, by id. They are worked out whenever a scenario is read. */
  readonly prices?: Readonly<Record<string, number>>;
}

/** A side is a team, or a player who has none. */
export function sideOf(player: Pick<PlayerSetup, 'id' | 'team'>): string {
  return player.team ?? player.id;
}

/** The side that a player's or a team's id means. */
export function sideNamed({ players }: Pick<Scenario, 'players'>, id: string): string {
  return players.find((player) => player.id === id)?.team ?? id;
}

export function commanderIdOf(unit: UnitSetup): string {
  return unit.commander?.id ?? `${unit.id}-commander`;
}

/** The limit of a battle that needs one, such as holding out, and names none. */
export const USUAL_ROUNDS = 12;

/** The last round, if the battle has one. */
export function roundLimitOf({ victory, rules }: Pick<Scenario, 'victory' | 'rules'>): number | undefined {
  return victory.rounds ?? (rules.roundLimit || undefined);
}
