import type { Creature, Power } from '../rules/creature.ts';
import type { Scenario, UnitSetup } from '../rules/scenario.ts';

/** What a reader needs of `armies/`, which lies below it. */
export interface Bestiary {
  readonly creatures: Readonly<Record<string, Creature>>;
  /** The points of one figure. */
  price(creature: Omit<Creature, 'points'>): number;
  /** Many more creatures, which are loaded only when a file names one that is not above. */
  compendium?(): Promise<Readonly<Record<string, Creature>>>;
  /** With every creature in one game's scale. Without it, none is converted. */
  inOneScale?(scenario: Scenario): Scenario;
  /** Without it, no spell is known. */
  readonly spells?: SpellBook;
  /** What a unit costs in an army list, with its commander. */
  priceOfUnit(unit: UnitSetup, creatures: Readonly<Record<string, Creature>>): number;
}

/** Who casts a spell. What is not given follows from its level. */
export interface Caster {
  readonly level: number;
  readonly scale?: Creature['scale'];
  readonly dc?: number;
  /** The bonus of its bolts. */
  readonly attack?: number;
  readonly uses?: number | 'at-will';
  /** Its `uses` are shared with its other spells of the same level. */
  readonly slots?: boolean;
}

export interface SpellBook {
  /** The spell of that name, in English or in Spanish, as this caster has it. */
  power(name: string, caster: Caster): Power | undefined;
  names(): readonly string[];
}
