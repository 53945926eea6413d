import type { RuleName } from './names.ts';
import type { NumberName, RuleNumbers } from './numbers.ts';
import { RULE_NUMBERS } from './numbers.ts';

/** The modifiers of each roll, in the order that the rulebook and its summary list them. */
export const MODIFIERS_OF = {
  melee: [
    'formedFront',
    'throughFlankOrRear',
    'charging',
    'againstFlank',
    'againstRear',
    'againstRouted',
    'higherGround',
    'acrossWall',
    'disorderedMelee',
  ],
  shot: ['perIncrement', 'targetEngaged', 'disorderedShot'],
  weather: ['atNight', 'foulWeather'],
  save: ['perRank', 'ledFromFront', 'flanked', 'unformedSave', 'disorderedSave'],
  state: [
    'green',
    'veteran',
    'elite',
    'blessed',
    'slowed',
    'frightened',
    'entangled',
    'turned',
    'drained',
    'exhausted',
    'againstParalysed',
  ],
} as const;

export const MODIFIER_NAMES = [
  ...MODIFIERS_OF.melee,
  ...MODIFIERS_OF.shot,
  'level',
  'rating',
  ...MODIFIERS_OF.save,
  ...MODIFIERS_OF.weather,
  ...MODIFIERS_OF.state,
] as const;

export type ModifierName = (typeof MODIFIER_NAMES)[number];

/** One reason for adding to a roll. */
export interface Modifier {
  readonly name: ModifierName;
  readonly value: number;
}

/** The commonest modifiers are written out where they apply, since looking a number up by its name is slow. */
export function modifier(name: ModifierName & NumberName, rules: RuleNumbers): Modifier {
  return { name, value: rules[name] };
}

export function totalOf(modifiers: readonly Modifier[]): number {
  let total = 0;
  for (const { value } of modifiers) total += value;
  return total;
}

export function ruleOfModifier(name: ModifierName): RuleName {
  return name === 'level' || name === 'rating' ? 'morale-save' : RULE_NUMBERS[name].rule;
}
