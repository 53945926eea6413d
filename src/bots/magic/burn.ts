import { expressionOf, meanOf } from '../../dice/expression.ts';
import { blastDamage } from '../../rules/blast.ts';
import type { Blast } from '../../rules/creature.ts';
import type { Victim } from '../../rules/damage.ts';
import type { RuleNumbers } from '../../rules/numbers.ts';
import { chanceToSave } from '../../tactics/damage-odds.ts';

/** The mean damage of a blast to one figure under it. */
export function meanBurn(power: Blast, victim: Victim, rules: RuleNumbers, casters = 1): number {
  const rolled = meanOf(expressionOf(power.damage)) * casters;
  const saves = chanceToSave(power, victim.creature.level);
  return (
    saves * blastDamage(power, rolled, true, victim, rules) +
    (1 - saves) * blastDamage(power, rolled, false, victim, rules)
  );
}

export function pointsBurnt(power: Blast, victim: Victim, rules: RuleNumbers, casters = 1): number {
  return (meanBurn(power, victim, rules, casters) * victim.creature.points) / victim.creature.hp;
}
