import type { Creature } from '../rules/creature.ts';

/** What a reader needs of `armies/`, which lies below it. */
export interface Bestiary {
  readonly creatures: Readonly<Record<string, Creature>>;
  /** The points of one figure. */
  price(creature: Omit<Creature, 'points'>): number;
}
