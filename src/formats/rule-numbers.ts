import * as z from 'zod';
import { type NumberName, RULE_NUMBERS, type RuleNumbers, STANDARD_NUMBERS } from '../rules/numbers.ts';
import { RULES_1_0 } from './upgrade.ts';

/** Each number is optional. `defaults` tells a reader of the published schema what stands in for it. */
function numberFields(defaults: RuleNumbers): Record<NumberName, z.ZodOptional<z.ZodNumber>> {
  return Object.fromEntries(
    Object.entries(RULE_NUMBERS).map(([name, { least, most, whole }]) => [
      name,
      (whole ? z.number().int() : z.number())
        .min(least)
        .max(most)
        .optional()
        .meta({ default: defaults[name as NumberName] }),
    ]),
  ) as Record<NumberName, z.ZodOptional<z.ZodNumber>>;
}

/** YAML reads an unquoted 1.0 as the number 1. */
const releaseSchema = z.literal(['1.0', 1], 'release');

/** A scenario file's rules: today's, or those of a release, with any numbers changed. */
export const chosenRulesSchema = z
  .union(
    [releaseSchema, z.strictObject({ base: releaseSchema.optional(), ...numberFields(STANDARD_NUMBERS) })],
    'release',
  )
  .transform((chosen): RuleNumbers => {
    if (typeof chosen !== 'object') return RULES_1_0;
    const { base, ...changed } = chosen;
    const given = Object.entries(changed).filter(([, value]) => value !== undefined);
    return { ...(base ? RULES_1_0 : STANDARD_NUMBERS), ...Object.fromEntries(given) };
  });

/** A stored battle's rules. They are complete when read, since `upgraded` has filled them in. */
export const storedRulesSchema = z.strictObject(numberFields(RULES_1_0)) as z.ZodType<RuleNumbers>;
