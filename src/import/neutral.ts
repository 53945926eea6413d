import type { Blast, Size } from '../rules/creature.ts';
import type { Armoury } from './weapon.ts';

// What every reader yields: a creature as its own game has it. Nothing here is guessed, chosen or priced, which is
// the work of `convert/`.

export type Game = '3.5' | '5e';

/** Anything that a creature has or does, apart from an attack roll. */
export interface Trait {
  readonly name: string;
  /** What it does, folded; empty if only its name is given. */
  readonly text: string;
}

/** In inches. */
export type Speeds = Partial<Record<'land' | 'fly' | 'swim' | 'other', number>>;

/** Damage over an area, against a saving throw. Lengths are in inches. */
export interface Area {
  readonly name: string;
  readonly kind: Blast['kind'];
  /** The length of a cone or a line, or the radius of a burst. */
  readonly size: number;
  /** How far off a burst may be. */
  readonly within?: number;
  readonly damage: string;
  readonly dc?: number;
  readonly daily?: number;
}

export interface ListedSpell {
  /** Folded. */
  readonly name: string;
  readonly uses: number | 'at-will';
  readonly dc?: number;
}

export interface Casting {
  readonly level?: number;
  readonly dc?: number;
  /** The DC is "13 + the spell's level". */
  readonly addsSpellLevel?: boolean;
  readonly spells: readonly ListedSpell[];
}

export interface Qualities {
  readonly fearless: boolean;
  readonly mindless: boolean;
  readonly frightening: boolean;
  readonly resistsWeapons: boolean;
  readonly reduction?: { readonly amount: number; readonly unless: string };
  readonly regeneration: number;
}

export interface Vitals {
  readonly ac?: number;
  /** In another form, or with a spell. */
  readonly otherAc?: number;
  readonly hp?: number;
  /** Stands in for hit points that are not given. */
  readonly hitDice?: string;
  readonly level?: number;
}

export interface NeutralCreature extends Vitals {
  readonly game: Game;
  readonly name?: string;
  readonly size?: Size;
  /** Its type and subtypes, folded. */
  readonly kind: string;
  readonly speeds: Speeds;
  readonly armoury: Armoury;
  readonly areas: readonly Area[];
  readonly casting?: Casting;
  readonly qualities: Qualities;
  readonly traits: readonly Trait[];
}
