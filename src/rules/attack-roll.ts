import { type Dice, type Die, rollExpression, rollTotal } from '../dice/dice.ts';
import type { Attack } from './creature.ts';
import { reductionAgainst, shareOf, shareTaken, type Victim } from './damage.ts';
import type { Manner, Strike, Strikes, Who } from './events.ts';
import { savesAgainst } from './figure-save.ts';
import { type Modifier, totalOf } from './modifiers.ts';
import type { RuleNumbers } from './numbers.ts';

/** Figures that share a profile and a victim, and all that bears on their rolls. Dice and odds both read this. */
export interface Attackers {
  readonly by: Who;
  readonly against: Who;
  /** Why they attack, unless it is just that they touch or can see. */
  readonly manner: Manner | undefined;
  readonly figures: number;
  /** What each figure rolls. */
  readonly attacks: readonly Attack[];
  readonly modifiers: readonly Modifier[];
  /** With cover. */
  readonly ac: number;
  readonly multiplier: number;
  readonly victim: Victim;
  /** The victim is a lone figure. */
  readonly single: boolean;
  /** What the victim adds to a save against what a hit inflicts. */
  readonly saveBonus: number;
}

/** All that the damage of a hit depends on, but for the attack and its multiplier. */
export type Hitting = Pick<Attackers, 'manner' | 'victim' | 'single' | 'saveBonus'>;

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

/** What the attack's own dice do. */
export function damageOfHit(
  attack: Attack,
  rolled: number,
  multiplier: number,
  victim: Victim,
  rules: RuleNumbers,
): number {
  const dealt = Math.max(rules.leastDamage, rolled) * multiplier - reductionAgainst(attack, victim, rules);
  return shareOf(Math.max(0, dealt), shareTaken(attack, victim, rules));
}

/** What a roll of the attack's `plus` does. */
export function damageOfExtra(attack: Attack, nth: number, rolled: number, victim: Victim, rules: RuleNumbers): number {
  const source = { type: attack.plus?.[nth]?.type, magical: attack.magical, silvered: attack.silvered };
  return shareOf(Math.max(0, rolled), shareTaken(source, victim, rules));
}

/** What a hit that does harm makes its victim save against, if anything. */
export function afflictionOf({ inflicts }: Attack, victim: Victim, rules: RuleNumbers): Attack['inflicts'] {
  if (!inflicts || victim.effects.undead) return undefined;
  return (inflicts.effect === 'paralysis' ? rules.helplessMultiplier > 1 : rules.drainedLevels > 0)
    ? inflicts
    : undefined;
}

/** What a hit comes to in the end. `succumbs` means that its victim failed a save against what it inflicts. */
export function finalDamage(
  attack: Attack,
  damage: number,
  succumbs: boolean,
  hitting: Omit<Hitting, 'saveBonus'>,
  rules: RuleNumbers,
): number {
  const { hp, level } = hitting.victim.creature;
  let dealt = damage;
  if (succumbs && attack.inflicts?.effect === 'drain')
    dealt += rules.drainedLevels * Math.ceil(hp / Math.max(1, level));
  else if (succumbs && !hitting.single) dealt = Math.max(dealt, Math.min(hp, dealt * rules.helplessMultiplier));
  return hitting.manner === 'cleave' || hitting.manner === 'trample' ? Math.min(hp, dealt) : dealt;
}

function rollHit(
  attack: Attack,
  attackers: Attackers,
  die: Die,
  total: number,
  multiplier: number,
  unit: string,
  dice: Dice,
  rules: RuleNumbers,
): Strike {
  const { victim } = attackers;
  const roll = rollExpression(attack.damage, dice, 'damage', unit);
  let dealt = damageOfHit(attack, roll.total, multiplier, victim, rules);
  const plus = attack.plus?.map(({ damage, type }, nth) => {
    const extra = rollExpression(damage, dice, 'damage', unit);
    return { type, roll: extra, damage: damageOfExtra(attack, nth, extra.total, victim, rules) };
  });
  if (plus) for (const extra of plus) dealt += extra.damage;

  const affliction = dealt > 0 ? afflictionOf(attack, victim, rules) : undefined;
  const saving = affliction && dice.roll(20, 'affliction', unit);
  const save = affliction &&
    saving && { ...affliction, die: saving, saved: savesAgainst(affliction, attackers.saveBonus, saving.face) };
  const damage = finalDamage(attack, dealt, save?.saved === false, attackers, rules);
  const share = shareTaken(attack, victim, rules);
  const strike = { die, total, roll, multiplier, damage };
  if (share === 1 && !plus && !save) return strike;
  return { ...strike, ...(share !== 1 && { share }), ...(plus && { plus }), ...(save && { save }) };
}

/** Whether its hits do nothing but their own dice's damage, so that no rule needs to look at them one by one. */
function isPlain({ attacks, victim }: Attackers): boolean {
  for (const { plus, inflicts } of attacks) if (plus || inflicts) return false;
  return !victim.creature.regeneration;
}

/** The same rolls as `rollEach`, told as one strike. */
function rollTogether(attackers: Attackers, unit: string, dice: Dice, rules: RuleNumbers): Strike[] {
  const { figures, attacks, victim } = attackers;
  const ac = attackers.ac - totalOf(attackers.modifiers);
  let die: Die | undefined;
  let damage = 0;
  for (let figure = 0; figure < figures; figure++) {
    for (const attack of attacks) {
      die = dice.roll(20, 'attack', unit);
      const multiplier = multiplierOf(die.face, lowestHit(ac - attack.bonus, rules), attackers.multiplier, rules);
      if (multiplier === 0) continue;
      const dealt = damageOfHit(attack, rollTotal(attack.damage, dice, 'damage', unit), multiplier, victim, rules);
      damage += finalDamage(attack, dealt, false, attackers, rules);
    }
  }
  return die ? [{ die, total: 0, roll: null, multiplier: 0, damage }] : [];
}

function rollEach(attackers: Attackers, unit: string, dice: Dice, rules: RuleNumbers): Strike[] {
  const { ac, modifiers, attacks } = attackers;
  const modified = totalOf(modifiers);
  const strikes = new Array<Strike>(attackers.figures * attacks.length);
  for (let nth = 0; nth < strikes.length; nth++) {
    const attack = attacks[nth % attacks.length] as Attack;
    const bonus = attack.bonus + modified;
    const die = dice.roll(20, 'attack', unit);
    const total = die.face + bonus;
    const multiplier = multiplierOf(die.face, lowestHit(ac - bonus, rules), attackers.multiplier, rules);
    strikes[nth] =
      multiplier === 0
        ? { die, total, roll: null, multiplier, damage: 0 }
        : rollHit(attack, attackers, die, total, multiplier, unit, dice, rules);
  }
  return strikes;
}

export function rollAttacks(attackers: Attackers, unit: string, dice: Dice, rules: RuleNumbers): Strikes {
  const { by, against, manner, ac, modifiers } = attackers;
  const strikes =
    dice.unrecorded && isPlain(attackers)
      ? rollTogether(attackers, unit, dice, rules)
      : rollEach(attackers, unit, dice, rules);
  return manner ? { by, against, manner, ac, modifiers, strikes } : { by, against, ac, modifiers, strikes };
}

export function harmOf(groups: readonly Strikes[]): Harm {
  let troops = 0;
  let commander = 0;
  for (const { against, strikes } of groups) {
    for (const { damage } of strikes) {
      if (against === 'troops') troops += damage;
      else commander += damage;
    }
  }
  return { troops, commander };
}
