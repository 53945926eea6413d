import { type Modifier, type ModifierName, modifier } from './modifiers.ts';
import type { NumberName, RuleNumbers } from './numbers.ts';
import type { Fighter, Troops } from './position.ts';

export const CONDITION_NAMES = [
  'blessed',
  'hasted',
  'slowed',
  'frightened',
  'entangled',
  'turned',
  'paralysed',
  'drained',
  'exhausted',
  'seared',
] as const;

/** A lasting effect on a whole unit, its commander too. The compiler asks a new one for its rule, words, mark and price. */
export type Condition = (typeof CONDITION_NAMES)[number];

/** The conditions that a boon can grant, and those that a hex can inflict. */
export const BOONS = ['blessed', 'hasted'] as const satisfies Condition[];
export const HEXES = [
  'slowed',
  'frightened',
  'entangled',
  'turned',
  'paralysed',
  'drained',
  'exhausted',
] as const satisfies Condition[];

export function isBoon(condition: Condition): boolean {
  return BOONS.some((boon) => boon === condition);
}

export interface ConditionRule {
  /** How many rounds it lasts; without it, the whole battle. */
  readonly rounds?: NumberName;
  /** Added to the unit's attacks and saves. */
  readonly rolls?: ModifierName & NumberName;
  /** Added to attacks on the unit. */
  readonly against?: ModifierName & NumberName;
  /** Multiplies its speed. */
  readonly pace?: NumberName;
  /** Each figure makes its first attack once more. */
  readonly strikesAgain?: true;
  /** It loses its activations, strikes no blow and takes no morale save. */
  readonly helpless?: true;
  /** What it does to the unit's morale as it takes hold. */
  readonly onset?: 'save' | 'rout';
  spares?(troops: Fighter): boolean;
}

const isUndead = ({ effects }: Fighter): boolean => effects.undead;

export const CONDITIONS: Record<Condition, ConditionRule> = {
  blessed: { rounds: 'lastingRounds', rolls: 'blessed' },
  hasted: { rounds: 'lastingRounds', pace: 'hastedPace', strikesAgain: true },
  slowed: { rounds: 'lastingRounds', rolls: 'slowed', pace: 'slowedPace' },
  frightened: {
    rounds: 'lastingRounds',
    rolls: 'frightened',
    onset: 'save',
    spares: ({ effects }) => !effects.takesSaves,
  },
  entangled: { rounds: 'entangledRounds', rolls: 'entangled', pace: 'entangledPace' },
  turned: { rounds: 'lastingRounds', rolls: 'turned', onset: 'rout', spares: (troops) => !isUndead(troops) },
  paralysed: { rounds: 'paralysedRounds', against: 'againstParalysed', helpless: true, spares: isUndead },
  drained: { rolls: 'drained', spares: isUndead },
  seared: { rounds: 'searedRounds' },
  exhausted: { rolls: 'exhausted', pace: 'exhaustedPace', spares: isUndead },
};

/** A condition that a unit has. */
export interface Lasting {
  readonly condition: Condition;
  /** The last round of it; null for the whole battle. */
  readonly until: number | null;
  /** What it multiplies the unit's speed by. */
  readonly pace: number;
}

export const NO_CONDITIONS: readonly Lasting[] = [];

/** `first` is the round of the unit's next activation. */
export function lastingFrom(condition: Condition, first: number, rules: RuleNumbers): Lasting {
  const { rounds, pace } = CONDITIONS[condition];
  return { condition, until: rounds ? first + rules[rounds] - 1 : null, pace: pace ? rules[pace] : 1 };
}

export function hasCondition({ conditions }: Troops, name: Condition): boolean {
  return conditions.some(({ condition }) => condition === name);
}

/** Whether the condition could take hold of these troops. */
export function isAffectedBy(troops: Fighter, condition: Condition): boolean {
  return !CONDITIONS[condition].spares?.(troops);
}

export function isHelpless({ conditions }: Troops): boolean {
  return conditions.length > 0 && conditions.some(({ condition }) => CONDITIONS[condition].helpless);
}

export function paceOf({ conditions }: Troops): number {
  let pace = 1;
  for (const each of conditions) pace *= each.pace;
  return pace;
}

/** The attacks that each of its figures makes, out of those that it otherwise would. */
export function attacksMade<T>({ conditions }: Troops, attacks: readonly T[]): readonly T[] {
  const again = conditions.length > 0 && conditions.some(({ condition }) => CONDITIONS[condition].strikesAgain);
  return again ? [...attacks, ...attacks.slice(0, 1)] : attacks;
}

/** Adds to `modifiers` what a unit's quality and conditions do to its rolls and, in an attack, what its target's do. */
export function withState(modifiers: Modifier[], unit: Troops, target: Troops | null, rules: RuleNumbers): Modifier[] {
  if (unit.quality) modifiers.push(modifier(unit.quality, rules));
  for (const { condition } of unit.conditions) {
    const { rolls } = CONDITIONS[condition];
    if (rolls) modifiers.push(modifier(rolls, rules));
  }
  for (const { condition } of target?.conditions ?? NO_CONDITIONS) {
    const { against } = CONDITIONS[condition];
    if (against) modifiers.push(modifier(against, rules));
  }
  return modifiers;
}
