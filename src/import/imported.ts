import type { Problem } from '../formats/problem.ts';
import type { Ability } from '../rules/abilities.ts';
import type { Attack, Creature, RangedAttack } from '../rules/creature.ts';
import type { Formation, Leads, UnitSetup } from '../rules/scenario.ts';

/** Something that a game master should check: a figure that was guessed, or a part that the rules have no place for. */
export interface Note extends Problem {
  readonly kind: 'guessed' | 'left-out';
}

/** A way of fighting that a block offers, with the abilities that its weapon brings. */
export interface MeleeChoice {
  readonly attacks: readonly Attack[];
  readonly abilities: readonly Ability[];
}

export interface RangedChoice {
  readonly attack: RangedAttack;
  readonly abilities: readonly Ability[];
}

export interface ImportedCreature {
  /** Made from its name, and unlike any other in the same import. */
  readonly id: string;
  readonly creature: Creature;
  /** Where it starts in the input. */
  readonly line?: number;
  readonly notes: readonly Note[];
  /** Every weapon of its block. The creature has the first of each list. */
  readonly melee: readonly MeleeChoice[];
  readonly ranged: readonly RangedChoice[];
}

/** A row of an army list. Its creatures are ids of the same import, or else of the bestiary. */
export interface ImportedUnit {
  readonly id: string;
  readonly name?: string;
  readonly creature: string;
  readonly count: number;
  readonly formation?: Formation;
  readonly quality?: UnitSetup['quality'];
  readonly commander?: { readonly creature: string; readonly leads: Leads };
}

/** All that could be read, beside all that could not: one bad block or row does not lose the others. */
export interface Imported {
  readonly creatures: readonly ImportedCreature[];
  /** Empty unless the input is an army list. */
  readonly units: readonly ImportedUnit[];
  /** Why a block, a row or the whole input was refused. */
  readonly problems: readonly Problem[];
  /** What was left out of an army list. */
  readonly notes?: readonly Note[];
}

export function refused(...problems: Problem[]): Imported {
  return { creatures: [], units: [], problems };
}
