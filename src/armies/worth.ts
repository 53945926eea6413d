import { expressionOf, meanOf } from '../dice/expression.ts';
import { clamp } from '../geometry/point.ts';
import type { Attack, Blast, Power, RangedAttack } from '../rules/creature.ts';
import type { Profile } from './profile.ts';
import type { Weights } from './weights.ts';

/** The enemies that everything is measured against: a levy, a veteran and a monster. */
const FOES = [
  { share: 0.5, ac: 14, reduction: 0, bonus: 4, damage: 5.5 },
  { share: 0.3, ac: 16, reduction: 1, bonus: 7, damage: 9 },
  { share: 0.2, ac: 19, reduction: 2, bonus: 12, damage: 16 },
];
const FOE_HIT_POINTS = 9;
const FOE_LEVEL = 2;
const MELEE_MODIFIER = 2;
const USUAL_RANGE = 14;
const FIGURES_ON_A_TRAY = 20;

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

function chanceOf(bonus: number, needed: number): number {
  return clamp((21 + bonus - needed) / 20, 0.05, 0.95);
}

/** Damage for each attack made, a natural 20 counting twice. Some always gets through, as rolls vary. */
function meanDamage(bonus: number, damage: number, ac: number, reduction: number): number {
  const through = (dealt: number): number => Math.max(dealt - reduction, (dealt * dealt) / (4 * (dealt + reduction)));
  return (chanceOf(bonus, ac) - 0.05) * through(damage) + 0.05 * through(2 * damage);
}

function meanRoll(dice: string): number {
  return Math.max(1, meanOf(expressionOf(dice)));
}

/** What one attack does to the usual foe. */
export function damageOf({ bonus, damage }: Attack, modifier = MELEE_MODIFIER): number {
  const roll = meanRoll(damage);
  return FOES.reduce((sum, foe) => sum + foe.share * meanDamage(bonus + modifier, roll, foe.ac, foe.reduction), 0);
}

export function meleeOf({ melee: [first, ...later], abilities }: Profile, weights: Weights): number {
  const opening = first ? damageOf(first) * (abilities.includes('lance') ? 1 + weights.lance : 1) : 0;
  return later.reduce((sum, attack) => sum + weights.laterAttacks * damageOf(attack), opening);
}

export function shootingOf({ ranged, abilities }: Profile, weights: Weights): number {
  if (!ranged) return 0;
  const { increment, thrown, volleys, shots = 1 }: RangedAttack = ranged;
  const longest = Math.min(increment * (thrown ? 5 : 10), 60);
  const penalty = (-2 * Math.min(USUAL_RANGE, longest)) / increment + 1;
  return (
    weights.shooting *
    damageOf(ranged, Math.min(0, penalty)) *
    raised(longest / 60, weights.range) *
    (1 + weights.shots * (shots - 1)) *
    (volleys === undefined ? 1 : volleys / (volleys + weights.volleys)) *
    (abilities.includes('reload') ? weights.reload : 1)
  );
}

/** How many of the usual foe's attacks it takes to bring one figure down. */
export function toughnessOf({ ac, hp, damageReduction = 0, regeneration = 0 }: Profile, weights: Weights): number {
  const taken = FOES.reduce((sum, foe) => sum + foe.share * meanDamage(foe.bonus, foe.damage, ac, damageReduction), 0);
  return (hp + weights.regeneration * regeneration) / taken;
}

/** The chance that it passes a morale save with the usual help. */
export function nerveOf({ level, abilities }: Profile): number {
  return abilities.includes('fearless') ? 1 : chanceOf(level + 2, 15);
}

function figuresUnder({ kind, range, radius = 1 }: Blast): number {
  const area =
    kind === 'burst' ? 3.14 * radius * radius : kind === 'cone' ? 0.4 * range * range : Math.sqrt(range) * 1.5;
  // Past one tray, most of the area is bare table.
  return area <= FIGURES_ON_A_TRAY ? area : Math.sqrt(area * FIGURES_ON_A_TRAY);
}

/** In points. Later uses are worth less, as a battle may end before them. */
export function powerOf(power: Power, weights: Weights): number {
  const uses = (8 * power.uses) / (7 + power.uses);
  if (power.kind === 'heal') return weights.heal * uses * meanRoll(power.heals);
  const rolled = meanRoll(power.damage) * (1 - chanceOf(FOE_LEVEL, power.dc) / 2);
  // A figure takes at most its own hit points, so more dice tell only against the big ones.
  const dealt = rolled <= FOE_HIT_POINTS ? rolled : Math.sqrt(rolled * FOE_HIT_POINTS);
  return (
    weights.blast * uses * dealt * figuresUnder(power) * raised(clamp(power.range, 1, 48) / 24, weights.blastRange)
  );
}
