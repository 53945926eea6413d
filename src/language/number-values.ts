import type { Condition } from '../rules/conditions.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import { CONDITION_WORDS } from './conditions.ts';
import { type Language, say, signed, type Values } from './language.ts';
import { decimal, percent } from './names.ts';

/** What a text may ask for: each number plain, with its sign, and as a percentage. */
export function numberValues(language: Language, numbers: RuleNumbers): Values {
  return Object.fromEntries(
    Object.entries(numbers).flatMap(([name, value]) => [
      [name, decimal(language, value)],
      [`${name}Signed`, signed(value)],
      [`${name}Percent`, percent(language, value)],
    ]),
  );
}

/** What a condition does, in a sentence or two. */
export function conditionRule(language: Language, condition: Condition, numbers: RuleNumbers): string {
  return say(language, CONDITION_WORDS[condition].rule, numberValues(language, numbers));
}
