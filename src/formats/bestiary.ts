import type { Creature } from '../rules/creature.ts';
import type { UnitSetup } from '../rules/scenario.ts';

/** What a reader needs of `armies/`, which lies below it. */
export interface Bestiary {
  readonly creatures: Readonly<Record<string, Creature>>;
  /** The points of one figure. */
  price(creature: Omit<Creature, 'points'>): number;
  /** What a unit costs in an army list, with its commander. */
  priceOfUnit(unit: UnitSetup, creatures: Readonly<Record<string, Creature>>): number;
}
