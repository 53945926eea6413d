import type { Ability } from './abilities.ts';
import type { BOONS, HEXES } from './conditions.ts';
import type { Bane, DamageSource, DamageType, Defence } from './damage.ts';

export const SIZES = ['small', 'medium', 'large', 'huge', 'gargantuan', 'colossal'] as const;

export type Size = (typeof SIZES)[number];

/** The words for a thing that users name, with their Spanish where that differs. */
export interface Named {
  readonly name?: string;
  readonly plural?: string;
  readonly description?: string;
  readonly es?: { readonly name?: string; readonly plural?: string; readonly description?: string };
}

export const PRONOUNS = ['he', 'she', 'they'] as const;

export type Pronouns = (typeof PRONOUNS)[number];

/** The words for something that may be one person. */
export interface Personal extends Named {
  /** Only a person has them, and a person's name is a proper name. */
  readonly pronouns?: Pronouns;
}

export const AFFLICTIONS = ['paralysis', 'drain'] as const;

export type Affliction = (typeof AFFLICTIONS)[number];

export interface Attack extends Named, DamageSource {
  readonly bonus: number;
  /** Dice, such as `1d8+1`, or a flat number. */
  readonly damage: string;
  /** More dice for each hit, which nothing multiplies. */
  readonly plus?: readonly { readonly damage: string; readonly type: DamageType }[];
  /** What a hit that does harm brings on whoever fails a save. */
  readonly inflicts?: { readonly effect: Affliction; readonly dc: number };
}

export interface RangedAttack extends Attack {
  readonly increment: number;
  readonly thrown?: boolean;
  /** How many times it can be used in a battle; without it, any number. */
  readonly volleys?: number;
  /** The attacks that it makes if the unit took no step. */
  readonly shots?: number;
  /** The least range at which it can shoot. */
  readonly least?: number;
  /** The rounds that it misses after each shot. */
  readonly reloads?: number;
  /** It needs no line of sight. */
  readonly lobbed?: boolean;
}

interface PowerBase extends Named {
  readonly name: string;
  /** Without it, the power is used at will. */
  readonly uses?: number;
  /** A spell's level. A creature's powers of one level share their uses. */
  readonly level?: number;
  /** As each round begins, it regains a use on a d6 of this or more. */
  readonly recharge?: number;
  /** For a cone or a line, this is its length too. */
  readonly range: number;
}

export interface Blast extends PowerBase {
  readonly kind: 'burst' | 'cone' | 'line' | 'wall';
  readonly damage: string;
  readonly type?: DamageType;
  readonly dc: number;
  /** A burst has one. */
  readonly radius?: number;
  /** A wall has one. */
  readonly length?: number;
}

export interface Heal extends PowerBase {
  readonly kind: 'heal';
  /** The wounds that it takes off: dice or a flat number. */
  readonly heals: string;
}

/** A magical shot. */
export interface Bolt extends PowerBase, Pick<RangedAttack, 'bonus' | 'damage' | 'type' | 'shots'> {
  readonly kind: 'bolt';
}

/** Lays a condition on enemies within a circle. */
export interface Hex extends PowerBase {
  readonly kind: 'hex';
  readonly radius: number;
  readonly dc: number;
  readonly inflicts: (typeof HEXES)[number];
}

/** Gives a friendly unit a condition. */
export interface Boon extends PowerBase {
  readonly kind: 'boon';
  readonly grants: (typeof BOONS)[number];
}

export interface Fog extends PowerBase {
  readonly kind: 'fog';
  readonly radius: number;
}

export type Power = Blast | Heal | Bolt | Hex | Boon | Fog;

export function isBlast(power: Power): power is Blast {
  return power.kind === 'burst' || power.kind === 'cone' || power.kind === 'line' || power.kind === 'wall';
}

/** A power that is laid on the table as a template. */
export type AreaPower = Blast | Hex | Fog;

export function coversGround(power: Power): power is AreaPower {
  return isBlast(power) || power.kind === 'hex' || power.kind === 'fog';
}

/** Whether it covers a circle around the point aimed at. */
export function isRound({ kind }: AreaPower): boolean {
  return kind === 'burst' || kind === 'hex' || kind === 'fog';
}

/** Whether it is used on a friend. */
export function isAid(power: Power): power is Heal | Boon {
  return power.kind === 'heal' || power.kind === 'boon';
}

export interface Creature extends Personal {
  readonly name: string;
  readonly size: Size;
  readonly level: number;
  readonly ac: number;
  readonly hp: number;
  /** In inches. */
  readonly speed: number;
  /** Of one figure. */
  readonly points: number;
  readonly melee: readonly Attack[];
  readonly ranged?: RangedAttack;
  readonly abilities: readonly Ability[];
  readonly damageReduction?: number;
  readonly regeneration?: number;
  readonly immune?: readonly Defence[];
  readonly resists?: readonly Defence[];
  readonly vulnerable?: readonly Defence[];
  readonly banes?: readonly Bane[];
  /** Its rating. Only a creature that has one is a commander. */
  readonly commander?: number;
  readonly powers?: readonly Power[];
  /** The name of its silhouette. */
  readonly icon?: string;
  /** The game whose scale its figures follow; 3.5 if absent. */
  readonly scale?: '3.5' | '5e';
}
