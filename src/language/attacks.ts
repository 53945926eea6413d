import type { Attack, RangedAttack } from '../rules/creature.ts';
import { damageText } from './damage.ts';
import { type Language, nameOf, signed } from './language.ts';
import { artilleryNotes } from './siege/weapons.ts';

/** "2 × Claw +9 (1d6+6), Bite +4 (1d6+3)" */
export function attacksText(language: Language, attacks: readonly (Attack & Partial<RangedAttack>)[]): string {
  const counts = new Map<string, number>();
  for (const attack of attacks) {
    const text = [
      nameOf(language, attack),
      signed(attack.bonus),
      `(${[damageText(language, attack), ...artilleryNotes(language, attack)].join('; ')})`,
    ]
      .filter(Boolean)
      .join(' ');
    counts.set(text, (counts.get(text) ?? 0) + (attack.shots ?? 1));
  }
  return [...counts].map(([text, count]) => (count > 1 ? `${count} × ${text}` : text)).join(', ');
}
