import type { RuleNumbers } from './numbers.ts';

/** What abilities change. The other rules read only these, so a new ability needs only this file. */
export interface Effects {
  /** How many ranks attack through a formed unit's front. */
  readonly ranksThatStrike: number;
  /** Steady and formed, it denies a charge on its front the bonus and the multiplier. */
  readonly bluntsCharges: boolean;
  readonly chargeMultiplier: number;
  readonly shootsAfterSteps: boolean;
  /** It is always unformed, and its paths and lanes ignore terrain and units. */
  readonly flies: boolean;
  readonly takesSaves: boolean;
  readonly chargeForcesSave: boolean;
  readonly alwaysInCommand: boolean;
}

const NO_EFFECTS: Effects = {
  ranksThatStrike: 1,
  bluntsCharges: false,
  chargeMultiplier: 1,
  shootsAfterSteps: true,
  flies: false,
  takesSaves: true,
  chargeForcesSave: false,
  alwaysInCommand: false,
};

/** Each ability is a rule that the engine can cite. */
export const ABILITY_ORIGINS = {
  reach: 'srd',
  brace: 'house',
  lance: 'srd',
  reload: 'srd',
  flight: 'srd',
  fearless: 'srd',
  fear: 'house',
  independent: 'house',
} as const;

export type Ability = keyof typeof ABILITY_ORIGINS;

export const ABILITY_NAMES = Object.keys(ABILITY_ORIGINS) as Ability[];

const CHANGES: Record<Ability, (rules: RuleNumbers) => Partial<Effects>> = {
  reach: (rules) => ({ ranksThatStrike: rules.reachRanks }),
  brace: () => ({ bluntsCharges: true }),
  lance: (rules) => ({ chargeMultiplier: rules.lanceMultiplier }),
  reload: () => ({ shootsAfterSteps: false }),
  flight: () => ({ flies: true }),
  fearless: () => ({ takesSaves: false }),
  fear: () => ({ chargeForcesSave: true }),
  independent: () => ({ alwaysInCommand: true }),
};

export function effectsOf(abilities: readonly Ability[], rules: RuleNumbers): Effects {
  return Object.assign({ ...NO_EFFECTS }, ...abilities.map((name) => CHANGES[name](rules)));
}
