import { CAPTAINS_WEIGHTS, type Weights } from '../weights.ts';
import type { Evaluation } from './evaluation.ts';

// What `npx tsx bench/fit-bots.ts` prints.

export const FITTED_WEIGHTS: Weights = { ...CAPTAINS_WEIGHTS };

export const FITTED_EVALUATION: Evaluation = {
  worth: 3.05,
  power: 2.52,
  melee: 2.07,
  flanked: -1.4,
  chargesNow: 2.33,
  chargesLater: 1.62,
  volleys: -1.02,
  casters: 0,
  leaders: 0.38,
  disordered: 0.54,
  routed: 3.12,
  waiting: 1.29,
  ratio: 2.18,
  margin: 4.73,
};
