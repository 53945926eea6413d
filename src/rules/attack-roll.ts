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

/** The lowest face of the d20 that hits, when a roll of `target` would without the natural 1 and 20. */
export function lowestHit(target: number, rules: RuleNumbers): number {
  return Math.min(rules.criticalFrom, Math.max(rules.alwaysMisses + 1, target));
}

/** The lowest face of the d20 that hits; 21 if none does. */
export function faceNeeded(attack: Attack, attackers: Attackers, rules: RuleNumbers): number {
  return lowestHit(attackers.ac - attack.bonus - totalOf(attackers.modifiers), rules);
}

/** What a face multiplies its damage by: 0 for a miss. Two doublings make a tripling. */
export function multiplierOf(face: number, needed: number, multiplier: number, rules: RuleNumbers): number {
  if (face < needed) return 0;
  return face >= rules.criticalFrom ? multiplier + rules.criticalMultiplier - 1 : multiplier;
}

/** The mean of something that depends only on a hit's multiplier, over the twenty faces. */
export function meanOverFaces(
  needed: number,
  multiplier: number,
  rules: RuleNumbers,
  ofHit: (multiplier: number) => number,
): number {
  const ordinary = (rules.criticalFrom - needed) * ofHit(multiplier);
  return (ordinary + (21 - rules.criticalFrom) * ofHit(multiplierOf(20, needed, multiplier, rules))) / 20;
}

export function damageOfHit(rolled: number, multiplier: number, reduction: number, rules: RuleNumbers): number {
  return Math.max(0, Math.max(rules.leastDamage, rolled) * multiplier - reduction);
}

export function rollAttacks(attackers: Attackers, unit: string, dice: Dice, rules: RuleNumbers): Strikes {
  const { by, against, ac, modifiers } = attackers;
  const modified = totalOf(modifiers);
  const strikes: Strike[] = [];
  for (let figure = 0; figure < attackers.figures; figure++) {
    for (const attack of attackers.attacks) {
      const die = dice.roll(20, 'attack', unit);
      const multiplier = multiplierOf(
        die.face,
        lowestHit(ac - attack.bonus - modified, rules),
        attackers.multiplier,
        rules,
      );
      const roll = multiplier > 0 ? rollExpression(attack.damage, dice, 'damage', unit) : null;
      const damage = roll ? damageOfHit(roll.total, multiplier, attackers.reduction, rules) : 0;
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
