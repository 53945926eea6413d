import type { RuleNumbers } from '../rules/numbers.ts';
import { RULES_VERSION } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import numbers from './rules-1.0.json' with { type: 'json' };

/** The rules of release 1.0. A later house rule is here with the value that turns it off. */
export const RULES_1_0: RuleNumbers = numbers;

/** Whatever holds a battle's scenario: a record, its head, a score sheet, a fact in a server's log. */
interface Stored {
  readonly rulesVersion?: number;
  readonly scenario?: Scenario;
}

/**
 * The one door for stored battles. A rule that did not exist when the battle began stays off, whatever today's default.
 * Undefined if a newer release wrote it. It validates nothing, so what is damaged comes out as it went in.
 */
export function upgraded<T extends Stored>(stored: T): T | undefined {
  if ((stored.rulesVersion ?? RULES_VERSION) > RULES_VERSION) return undefined;
  const { scenario } = stored;
  const rules: unknown = scenario?.rules ?? {};
  if (!scenario || typeof rules !== 'object' || rules === null) return stored;
  if (Object.keys(rules).some((name) => !Object.hasOwn(RULES_1_0, name))) return undefined;
  return { ...stored, scenario: { ...scenario, rules: { ...RULES_1_0, ...rules } } };
}
