import type { RuleNumbers } from './numbers.ts';

/** What abilities change. The other rules read only these, so a new ability is one row of the table below. */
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

type Change = Partial<Effects>;

const ABILITIES = {
  reach: (rules: RuleNumbers): Change => ({ ranksThatStrike: rules.reachRanks }),
  brace: (): Change => ({ bluntsCharges: true }),
  lance: (rules: RuleNumbers): Change => ({ chargeMultiplier: rules.lanceMultiplier }),
  reload: (): Change => ({ shootsAfterSteps: false }),
  flight: (): Change => ({ flies: true }),
  fearless: (): Change => ({ takesSaves: false }),
  fear: (): Change => ({ chargeForcesSave: true }),
  independent: (): Change => ({ alwaysInCommand: true }),
};

export type Ability = keyof typeof ABILITIES;

export const ABILITY_NAMES = Object.keys(ABILITIES) as Ability[];

export function effectsOf(abilities: readonly Ability[], rules: RuleNumbers): Effects {
  return Object.assign({ ...NO_EFFECTS }, ...abilities.map((name) => ABILITIES[name](rules)));
}
