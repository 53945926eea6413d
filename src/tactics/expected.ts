import { distributionOfDice } from '../dice/distribution.ts';
import { expressionOf } from '../dice/expression.ts';
import { clamp } from '../geometry/point.ts';
import type { Attackers } from '../rules/attack-roll.ts';
import type { Attack, Creature } from '../rules/creature.ts';
import type { Who } from '../rules/events.ts';
import { totalOf } from '../rules/modifiers.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Fighter, Troops, Unit } from '../rules/position.ts';
import { longestRange, readyWeapon } from '../rules/shoot.ts';
import { placesOf } from '../rules/tray.ts';

// Mean damage with no convolution, for bots that compare hundreds of attacks an order.

interface Hits {
  readonly least: number;
  readonly plain: number;
  /** By multiplier and damage reduction. */
  readonly reduced: Map<number, number>;
}

const hits = new WeakMap<Attack, Hits>();

function meanHit(attack: Attack, multiplier: number, reduction: number, least: number): number {
  const expression = expressionOf(attack.damage);
  return distributionOfDice(expression).reduce(
    (sum, chance, rolled) =>
      sum + chance * Math.max(0, Math.max(least, rolled + expression.flat) * multiplier - reduction),
    0,
  );
}

function hitsOf(attack: Attack, least: number): Hits {
  let known = hits.get(attack);
  if (known?.least !== least) {
    known = { least, plain: meanHit(attack, 1, 0, least), reduced: new Map() };
    hits.set(attack, known);
  }
  return known;
}

function reducedHit(attack: Attack, known: Hits, multiplier: number, reduction: number): number {
  const key = reduction * 16 + multiplier;
  const mean = known.reduced.get(key) ?? meanHit(attack, multiplier, reduction, known.least);
  known.reduced.set(key, mean);
  return mean;
}

/** The mean damage of one attack roll. `ac` has had the roll's modifiers taken off it. */
export function meanStrike(
  attack: Attack,
  ac: number,
  multiplier: number,
  reduction: number,
  rules: RuleNumbers,
): number {
  const known = hitsOf(attack, rules.leastDamage);
  const plain = rules.criticalFrom - clamp(ac - attack.bonus, rules.alwaysMisses + 1, rules.criticalFrom);
  const criticals = 21 - rules.criticalFrom;
  const critical = multiplier + rules.criticalMultiplier - 1;
  if (reduction === 0) return (known.plain * (plain * multiplier + criticals * critical)) / 20;
  const ordinary = plain * reducedHit(attack, known, multiplier, reduction);
  return (ordinary + criticals * reducedHit(attack, known, critical, reduction)) / 20;
}

/** The mean damage that a judged attack does to troops or to a commander. */
export function meanHarm(all: readonly Attackers[], against: Who, rules: RuleNumbers): number {
  let harm = 0;
  for (const each of all) {
    if (each.against !== against) continue;
    const ac = each.ac - totalOf(each.modifiers);
    for (const attack of each.attacks)
      harm += each.figures * meanStrike(attack, ac, each.multiplier, each.reduction, rules);
  }
  return harm;
}

export function hitPointsLeft({ figures, creature, wounds }: Troops): number {
  return figures * creature.hp - wounds;
}

/** Damage to a unit's troops, in army points. */
export function inPoints(damage: number, target: Troops): number {
  return (Math.min(damage, hitPointsLeft(target)) * target.creature.points) / target.creature.hp;
}

/** How a melee would begin or go on. */
export type Onset = 'charge' | 'close' | 'engaged';

function figureMelee(fighter: Fighter, victim: Creature, bonus: number, onset: Onset, rules: RuleNumbers): number {
  const multiplier = onset === 'charge' ? fighter.effects.chargeMultiplier : 1;
  let damage = 0;
  for (const attack of fighter.creature.melee) {
    damage += meanStrike(attack, victim.ac - bonus, multiplier, victim.damageReduction ?? 0, rules);
    if (onset !== 'engaged') break;
  }
  return damage;
}

/** About the damage of a unit's front against an edge of some length, wherever the two now stand. */
export function meleeDamage(
  unit: Unit,
  target: Troops,
  edge: number,
  modifiers: number,
  onset: Onset,
  rules: RuleNumbers,
): number {
  const row = Math.min(unit.files, placesOf(unit));
  const touching = Math.min(row, Math.floor((edge * row) / unit.space.width + 2.01));
  const formed = unit.formation === 'formed';
  const bonus =
    modifiers +
    (formed ? rules.formedFront : 0) +
    (onset === 'charge' ? rules.charging : 0) +
    (unit.morale === 'disordered' ? rules.disorderedMelee : 0);
  const leader = unit.commander?.leads === 'front' ? unit.commander : null;
  const troops = Math.min(unit.figures, touching * (formed ? unit.effects.ranksThatStrike : 1) - (leader ? 1 : 0));
  const damage = troops * figureMelee(unit, target.creature, bonus, onset, rules);
  return leader ? damage + figureMelee(leader, target.creature, bonus, onset, rules) : damage;
}

function figureShot(fighter: Fighter, victim: Creature, range: number, bonus: number, rules: RuleNumbers): number {
  const weapon = readyWeapon(fighter);
  if (!weapon || range > longestRange(weapon, rules)) return 0;
  const ac = victim.ac - bonus - Math.floor(range / weapon.increment) * rules.perIncrement;
  return (weapon.shots ?? 1) * meanStrike(weapon, ac, 1, victim.damageReduction ?? 0, rules);
}

/** About the damage of a standing volley from level ground, with nothing in the way. */
export function shotDamage(unit: Troops, target: Troops, range: number, modifiers: number, rules: RuleNumbers): number {
  const leader = unit.commander?.leads === 'front' ? unit.commander : null;
  const troops = Math.min(unit.figures, unit.files * rules.shootingRows - (leader ? 1 : 0));
  const damage = troops * figureShot(unit, target.creature, range, modifiers, rules);
  return leader ? damage + figureShot(leader, target.creature, range, modifiers, rules) : damage;
}
