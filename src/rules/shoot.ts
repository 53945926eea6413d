import { TOLERANCE } from '../geometry/point.ts';
import type { Attackers } from './attack-roll.ts';
import { attacksMade, withState } from './conditions.ts';
import type { Bolt, RangedAttack } from './creature.ts';
import type { Who } from './events.ts';
import { straysAmong } from './exposed.ts';
import { saveBonus } from './figure-save.ts';
import type { Modifier } from './modifiers.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Fighter, Troops } from './position.ts';
import type { HeldPower } from './power.ts';
import { type Reason, type Refusal, refuse } from './refusal.ts';
import { isLone, troopsInRow } from './tray.ts';

/** All that a shot needs to know of the table. A person at a real one can supply these. */
export interface ShotFacts {
  readonly range: number;
  readonly cover: boolean;
  readonly targetEngaged: boolean;
  readonly onHill: boolean;
  readonly stepped: boolean;
}

export function longestRange(weapon: RangedAttack, rules: RuleNumbers): number {
  return weapon.increment * (weapon.thrown ? rules.mostThrownIncrements : rules.mostIncrements);
}

/** Its ranged attack, while it has volleys left. */
export function readyWeapon({ creature: { ranged }, volleysShot }: Fighter): RangedAttack | undefined {
  return ranged && volleysShot < (ranged.volleys ?? Infinity) ? ranged : undefined;
}

function whyNot(fighter: Fighter, range: number, stepped: boolean, rules: RuleNumbers): Reason | undefined {
  if (!fighter.creature.ranged) return 'no-ranged-attack';
  const weapon = readyWeapon(fighter);
  if (!weapon) return 'no-volleys';
  if (stepped && !fighter.effects.shootsAfterSteps) return 'reloading';
  if (range < (weapon.least ?? 0) - TOLERANCE) return 'inside-least-range';
  return range > longestRange(weapon, rules) + TOLERANCE ? 'out-of-range' : undefined;
}

function incrementsOf(weapon: RangedAttack, range: number): number {
  return Math.floor((range + TOLERANCE) / weapon.increment);
}

/** All that a range does to a fighter's shots: 0 if it cannot shoot, and otherwise 1 more than the full increments. */
export function rangeBand(fighter: Fighter, range: number, stepped: boolean, rules: RuleNumbers): number {
  const { ranged } = fighter.creature;
  return !ranged || whyNot(fighter, range, stepped, rules) ? 0 : incrementsOf(ranged, range) + 1;
}

function frontCommander({ commander }: Troops): Fighter | null {
  return commander?.leads === 'front' ? commander : null;
}

/** Why neither its troops nor a front commander can shoot that far. */
export function weaponRefusal(unit: Troops, range: number, stepped: boolean, rules: RuleNumbers): Refusal | undefined {
  const commander = frontCommander(unit);
  if (!whyNot(unit, range, stepped, rules) || (commander && !whyNot(commander, range, stepped, rules)))
    return undefined;
  const shooter = unit.creature.ranged ? unit : (commander ?? unit);
  const reason = whyNot(shooter, range, stepped, rules);
  const weapon = shooter.creature.ranged;
  const limit = reason === 'inside-least-range' ? weapon?.least : weapon && longestRange(weapon, rules);
  return reason && refuse(reason, { unit: unit.id, actual: range, limit: limit ?? 0 });
}

function shotModifiers(
  unit: Troops,
  shooter: Fighter,
  target: Troops,
  weapon: RangedAttack,
  facts: ShotFacts,
  rules: RuleNumbers,
): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const each of shooter.effects.gloom) modifiers.push(each);
  const increments = incrementsOf(weapon, facts.range);
  if (increments > 0) modifiers.push({ name: 'perIncrement', value: rules.perIncrement * increments });
  if (facts.targetEngaged) modifiers.push({ name: 'targetEngaged', value: rules.targetEngaged });
  if (unit.morale === 'disordered') modifiers.push({ name: 'disorderedShot', value: rules.disorderedShot });
  return withState(modifiers, unit, target, rules);
}

const bolts = new WeakMap<Bolt, RangedAttack>();

/** A bolt is shot like a weapon, but loses nothing with distance. */
function weaponOf(bolt: Bolt): RangedAttack {
  const weapon = bolts.get(bolt) ?? { ...bolt, magical: true, increment: Infinity };
  bolts.set(bolt, weapon);
  return weapon;
}

/** Who shoots, in the order that they roll: a commander first. With a bolt `held`, only its casters do. */
export function shotAttackers(
  unit: Troops,
  target: Troops,
  facts: ShotFacts,
  rules: RuleNumbers,
  held?: HeldPower,
): Attackers[] {
  const all: Attackers[] = [];
  const bolt = held?.power.kind === 'bolt' ? weaponOf(held.power) : undefined;
  const add = (by: Who, fighter: Fighter | null, figures: number, strays = false): void => {
    const weapon = bolt ?? fighter?.creature.ranged;
    if (!fighter || !weapon || figures === 0 || (!bolt && whyNot(fighter, facts.range, facts.stepped, rules))) return;
    const shots =
      (facts.stepped && !bolt) || !weapon.shots ? [weapon] : Array.from({ length: weapon.shots }, () => weapon);
    const victim = (strays ? target.commander : null) ?? target;
    all.push({
      by,
      against: strays ? 'commander' : 'troops',
      manner: strays ? 'stray' : undefined,
      figures,
      attacks: bolt ? shots : attacksMade(unit, shots),
      modifiers: shotModifiers(unit, fighter, target, weapon, facts, rules),
      ac: victim.creature.ac + (facts.cover ? rules.cover : 0),
      multiplier: 1,
      victim,
      single: isLone(target),
      saveBonus: saveBonus(target, strays ? 'commander' : 'troops', rules),
    });
  };
  if (held) {
    add(held.who, held.user, held.casters);
    return all;
  }
  let troops = 0;
  for (let row = facts.onHill ? rules.shootingRowsOnHill : rules.shootingRows; row > 0; row--) {
    troops += troopsInRow(unit, row - 1);
  }
  add('commander', frontCommander(unit), 1);
  const strays = straysAmong(troops, target, 'front', rules);
  add('troops', unit, strays, true);
  add('troops', unit, troops - strays);
  return all;
}
