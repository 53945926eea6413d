import { type Dice, rollExpression } from '../dice/dice.ts';
import type { Attack } from './creature.ts';
import type { Strike, Strikes, Who } from './events.ts';
import { type Modifier, totalOf } from './modifiers.ts';
import type { RuleNumbers } from './numbers.ts';

/** Figures that share a profile and a victim, and all that bears on their rolls. Dice and odds both read this. */
export interface Attackers {
  readonly by: Who;
  readonly against: Who;
  readonly figures: number;
  /** What each figure rolls. */
  readonly attacks: readonly Attack[];
  readonly modifiers: readonly Modifier[];
  /** With cover. */
  readonly ac: number;
  readonly multiplier: number;
  readonly reduction: number;
}

/** The damage of one action, to a unit's troops and to its commander. */
export type Harm = Readonly<Record<Who, number>>;

/** What a roll multiplies its damage by: 0 for a miss. Two doublings make a tripling. */
export function multiplierOf(face: number, bonus: number, attackers: Attackers, rules: RuleNumbers): number {
  if (face >= rules.criticalFrom) return attackers.multiplier + rules.criticalMultiplier - 1;
  return face > rules.alwaysMisses && face + bonus >= attackers.ac ? attackers.multiplier : 0;
}

/** The lowest face of the d20 that hits; 21 if none does. */
export function faceNeeded(attack: Attack, attackers: Attackers, rules: RuleNumbers): number {
  const face = attackers.ac - attack.bonus - totalOf(attackers.modifiers);
  return Math.min(rules.criticalFrom, Math.max(rules.alwaysMisses + 1, face));
}

export function damageOfHit(rolled: number, multiplier: number, attackers: Attackers, rules: RuleNumbers): number {
  return Math.max(0, Math.max(rules.leastDamage, rolled) * multiplier - attackers.reduction);
}

export function rollAttacks(attackers: Attackers, unit: string, dice: Dice, rules: RuleNumbers): Strikes {
  const { by, against, ac, modifiers } = attackers;
  const modified = totalOf(modifiers);
  const strikes: Strike[] = [];
  for (let figure = 0; figure < attackers.figures; figure++) {
    for (const attack of attackers.attacks) {
      const die = dice.roll(20, 'attack', unit);
      const multiplier = multiplierOf(die.face, attack.bonus + modified, attackers, rules);
      const roll = multiplier > 0 ? rollExpression(attack.damage, dice, 'damage', unit) : null;
      const damage = roll ? damageOfHit(roll.total, multiplier, attackers, rules) : 0;
      strikes.push({ die, total: die.face + attack.bonus + modified, roll, multiplier, damage });
    }
  }
  return { by, against, ac, modifiers, strikes };
}

export function harmOf(groups: readonly Strikes[]): Harm {
  const harm = { troops: 0, commander: 0 };
  for (const { against, strikes } of groups) for (const { damage } of strikes) harm[against] += damage;
  return harm;
}
