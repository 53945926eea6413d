import { expressionOf, meanOf } from '../dice/expression.ts';
import { lowestHit, meanOverFaces } from '../rules/attack-roll.ts';
import type { Attack } from '../rules/creature.ts';
import { facesThatFail } from '../rules/morale.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { Profile } from './profile.ts';
import type { Weights } from './weights.ts';

/** The enemies that everything is measured against: a levy, a veteran and a monster. */
const FOES = [
  { share: 0.5, ac: 14, reduction: 0, bonus: 4, damage: 5.5 },
  { share: 0.3, ac: 16, reduction: 1, bonus: 7, damage: 9 },
  { share: 0.2, ac: 19, reduction: 2, bonus: 12, damage: 16 },
];
const USUAL_BLOW = 5;
const MELEE_MODIFIER = 2;
const LONGEST_SHOT = 60;
/** A shot that needs no sight always has a target. */
const LOBBED = 1.15;

/** Any power of a positive number, to 1/4096 of the exponent, from square roots, which have the same bits everywhere. */
export function raised(base: number, exponent: number): number {
  if (exponent < 0) return 1 / raised(base, -exponent);
  let result = 1;
  let left = exponent;
  for (; left >= 1; left--) result *= base;
  for (let root = Math.sqrt(base), bit = 0.5; bit >= 1 / 4096; root = Math.sqrt(root), bit /= 2) {
    if (left >= bit) [result, left] = [result * root, left - bit];
  }
  return result;
}

export function chanceToSave(bonus: number, dc: number): number {
  return 1 - facesThatFail(bonus, dc, STANDARD_NUMBERS) / 20;
}

/** Damage for each attack made, a natural 20 counting twice. Some always gets through, as rolls vary. */
function meanDamage(bonus: number, damage: number, ac: number, reduction: number): number {
  const through = (dealt: number): number => Math.max(dealt - reduction, (dealt * dealt) / (4 * (dealt + reduction)));
  return meanOverFaces(lowestHit(ac - bonus, STANDARD_NUMBERS), 1, STANDARD_NUMBERS, (times) =>
    through(times * damage),
  );
}

export function meanRoll(dice: string): number {
  return Math.max(1, meanOf(expressionOf(dice)));
}

/** What one attack does to the usual foe. */
export function damageOf({ bonus, damage }: Attack, modifier = MELEE_MODIFIER): number {
  const roll = meanRoll(damage);
  return FOES.reduce((sum, foe) => sum + foe.share * meanDamage(bonus + modifier, roll, foe.ac, foe.reduction), 0);
}

/** How many of the usual foe's attacks it takes to bring one figure down. */
export function toughnessOf({ ac, hp, damageReduction = 0, regeneration = 0 }: Profile, weights: Weights): number {
  const reduction = weights.damageReduction * damageReduction;
  const taken = FOES.reduce((sum, foe) => sum + foe.share * meanDamage(foe.bonus, foe.damage, ac, reduction), 0);
  const attacks =
    (hp + weights.regeneration * regeneration) / (USUAL_BLOW * raised(taken / USUAL_BLOW, weights.armour));
  // To outlast a battle twice over is little better than to outlast it once.
  return attacks / Math.sqrt(1 + attacks / weights.enough);
}

export function isLarge({ size }: Profile): boolean {
  return size !== 'small' && size !== 'medium';
}

/** 1 at the speed of a man. */
export function paceOf({ speed }: Profile): number {
  return (Math.min(speed, 30) + 2) / 8;
}

/** The chance that it passes a morale save with the usual help. */
export function nerveOf({ level, abilities }: Profile): number {
  return abilities.includes('fearless') ? 1 : chanceToSave(level + 2, STANDARD_NUMBERS.moraleDC);
}

/** Its worth hand to hand: what it deals, for how long, and how soon. */
export function meleeOf(creature: Profile, weights: Weights): number {
  const [first, ...later] = creature.melee;
  const opening = first ? damageOf(first) * (creature.abilities.includes('lance') ? 1 + weights.lance : 1) : 0;
  const dealt = later.reduce((sum, attack) => sum + weights.laterAttacks * damageOf(attack), opening);
  const pace = paceOf(creature);
  return (
    weights.melee *
    raised(weights.presence + dealt, weights.meleeDamage) *
    raised(toughnessOf(creature, weights), weights.meleeToughness) *
    raised(pace, pace < 1 ? weights.meleeSlowness : isLarge(creature) ? weights.meleeSpeedLarge : weights.meleeSpeed)
  );
}

export function shootingOf(creature: Profile, weights: Weights): number {
  const { ranged, abilities } = creature;
  if (!ranged) return 0;
  const { increment, thrown, volleys, shots = 1, least = 0, reloads = 0, lobbed } = ranged;
  const longest = Math.min(increment * (thrown ? 5 : 10), LONGEST_SHOT);
  const penalty = (-2 * Math.min(weights.usualRange, longest)) / increment;
  const dealt =
    ((damageOf(ranged, penalty) *
      raised(longest / LONGEST_SHOT, weights.longestRange) *
      (1 + weights.shots * (shots - 1)) *
      ((lobbed ? LOBBED : 1) * Math.max(0, 1 - least / (2 * longest)))) /
      (1 + reloads)) *
    (volleys === undefined ? 1 : volleys / (volleys + weights.volleys));
  return (
    (weights.shooting / (abilities.includes('reload') ? 1 + weights.reload : 1)) *
    raised(dealt, weights.shootingDamage) *
    raised(toughnessOf(creature, weights), weights.shootingToughness) *
    raised(paceOf(creature), weights.shootingSpeed)
  );
}
