import type { RuleNumbers } from './numbers.ts';
import type { Scenario } from './scenario.ts';
import { CLEAR_DAY, type Visibility, visibilityIn } from './weather.ts';

/** What abilities change. The other rules read only these, so a new ability needs only this file. */
export interface Effects extends Visibility {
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
  /** It never charges, climbs no ladder, crosses no ditch, and is abandoned if it routs. */
  readonly isMachine: boolean;
  /** Its damage to fortifications is multiplied. */
  readonly breaksWalls: boolean;
  /** At the foot of a wall, it takes friends to the top. */
  readonly liftsTroops: boolean;
  readonly incorporeal: boolean;
  /** Nothing paralyses or drains it. */
  readonly undead: boolean;
  readonly tramples: boolean;
  readonly seesInTheDark: boolean;
  /** How many rows of a unit of these creatures use their powers. */
  readonly rowsThatCast: number;
}

/** Made anew each time, since copies of one object would not all have its shape. */
function noEffects(rules: RuleNumbers): Effects {
  return {
    ranksThatStrike: 1,
    bluntsCharges: false,
    chargeMultiplier: 1,
    shootsAfterSteps: true,
    flies: false,
    takesSaves: true,
    chargeForcesSave: false,
    alwaysInCommand: false,
    isMachine: false,
    breaksWalls: false,
    liftsTroops: false,
    incorporeal: false,
    undead: false,
    tramples: false,
    seesInTheDark: false,
    rowsThatCast: rules.castingRows,
    sight: CLEAR_DAY.sight,
    gloom: CLEAR_DAY.gloom,
  };
}

interface AbilityRule {
  readonly origin: 'srd' | 'house';
  changes(rules: RuleNumbers): Partial<Effects>;
}

/** The compiler asks a new ability for its rule, its words and its price. */
export type Ability =
  | 'reach'
  | 'brace'
  | 'lance'
  | 'reload'
  | 'flight'
  | 'fearless'
  | 'fear'
  | 'independent'
  | 'undead'
  | 'incorporeal'
  | 'trample'
  | 'darkvision'
  | 'machine'
  | 'siege'
  | 'siegeTower';

/** Each is a rule that the engine can cite. */
const ABILITIES: Record<Ability, AbilityRule> = {
  reach: { origin: 'srd', changes: (rules) => ({ ranksThatStrike: rules.reachRanks }) },
  brace: { origin: 'house', changes: () => ({ bluntsCharges: true }) },
  lance: { origin: 'srd', changes: (rules) => ({ chargeMultiplier: rules.lanceMultiplier }) },
  reload: { origin: 'srd', changes: () => ({ shootsAfterSteps: false }) },
  flight: { origin: 'srd', changes: () => ({ flies: true }) },
  fearless: { origin: 'srd', changes: () => ({ takesSaves: false }) },
  fear: { origin: 'house', changes: () => ({ chargeForcesSave: true }) },
  independent: { origin: 'house', changes: () => ({ alwaysInCommand: true }) },
  undead: { origin: 'srd', changes: () => ({ undead: true }) },
  incorporeal: { origin: 'srd', changes: () => ({ incorporeal: true, flies: true }) },
  trample: { origin: 'srd', changes: () => ({ tramples: true }) },
  darkvision: { origin: 'house', changes: () => ({ seesInTheDark: true }) },
  machine: { origin: 'house', changes: () => ({ isMachine: true }) },
  siege: { origin: 'house', changes: () => ({ breaksWalls: true }) },
  siegeTower: { origin: 'house', changes: () => ({ liftsTroops: true }) },
};

export const ABILITY_NAMES = Object.keys(ABILITIES) as Ability[];

export const ABILITY_ORIGINS = Object.fromEntries(
  ABILITY_NAMES.map((name) => [name, ABILITIES[name].origin]),
) as Record<Ability, AbilityRule['origin']>;

/** The traits that a creature has in some amount. */
export const GRADED_TRAITS = ['damageReduction', 'regeneration'] as const;

export type GradedTrait = (typeof GRADED_TRAITS)[number];

export function effectsOf(
  abilities: readonly Ability[],
  setting: Pick<Scenario, 'rules' | 'light' | 'weather'>,
): Effects {
  const { rules } = setting;
  const effects: Effects = Object.assign(noEffects(rules), ...abilities.map((name) => ABILITIES[name].changes(rules)));
  return Object.assign(effects, visibilityIn(setting, effects.seesInTheDark));
}
