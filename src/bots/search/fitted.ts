import type { Evaluation } from './evaluation.ts';

// What `npx tsx bench/fit-bots.ts evaluation` prints.

export const FITTED_EVALUATION: Evaluation = {
  worth: 2.81,
  power: 4.9,
  melee: 4.35,
  flanked: -0.07,
  chargesNow: 1.45,
  chargesLater: 0.7,
  volleys: 1.75,
  casters: 0.34,
  leaders: -0.54,
  disordered: -0.01,
  routed: 2.63,
  waiting: 1.13,
  ratio: 3.3,
  margin: 4.08,
};
