import type { Victim } from '../damage.ts';

/** In melee the crew of a machine that shoots is what is struck, and its timber is no help to them. */
export function atCloseQuarters(victim: Victim): Victim {
  const { creature, effects } = victim;
  return effects.isMachine && creature.ranged ? { creature: { ...creature, damageReduction: 0 }, effects } : victim;
}
