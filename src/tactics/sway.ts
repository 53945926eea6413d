import type { Condition } from '../rules/conditions.ts';

/** About the share of a unit's worth that each condition adds or takes away, if the unit is fighting. Bots and prices read it. */
export const SWAY: Record<Condition, number> = {
  blessed: 0.12,
  hasted: 0.3,
  slowed: 0.2,
  frightened: 0.35,
  entangled: 0.25,
  turned: 0.6,
  paralysed: 0.35,
  drained: 0.15,
  exhausted: 0.2,
  seared: 0.05,
};

/** The same for fog that blinds a unit of shooters. */
export const FOG_SWAY = 0.1;
