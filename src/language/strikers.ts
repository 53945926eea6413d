import { type Attackers, afflictionOf } from '../rules/attack-roll.ts';
import type { Attack } from '../rules/creature.ts';
import { reductionAgainst, shareTaken } from '../rules/damage.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import { damageText, shareName } from './damage.ts';
import type { Language } from './language.ts';

/** What a hit will do to this very victim: "1d8+3 ×2 piercing (−5, resisted)". */
export function hitText(
  language: Language,
  attack: Attack,
  { multiplier, victim }: Attackers,
  rules: RuleNumbers,
): string {
  const reduction = reductionAgainst(attack, victim, rules);
  const share = shareTaken(attack, victim, rules);
  const defences = [reduction > 0 && `−${reduction}`, share !== 1 && shareName(language, share)].filter(Boolean);
  const felt = { ...attack, inflicts: afflictionOf(attack, victim, rules) };
  const dealt = damageText(language, felt, multiplier > 1 ? ` ×${multiplier}` : '');
  return defences.length > 0 ? `${dealt} (${defences.join(', ')})` : dealt;
}
