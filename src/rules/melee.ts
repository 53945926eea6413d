import type { Attackers } from './attack-roll.ts';
import type { Face, Who } from './events.ts';
import { type Modifier, modifier } from './modifiers.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Fighter, Troops } from './position.ts';
import { troopsInRow } from './tray.ts';

/** All that a melee needs to know of the table. A person at a real one can supply these. */
export interface MeleeFacts {
  /** The attacker's side that touches. */
  readonly through: Face;
  /** The target's side that is touched. */
  readonly against: Face;
  /** The files (on a flank, ranks) whose ends touch the target. */
  readonly touching: number;
  /** One of those ends is a front commander's place. */
  readonly commanderTouches: boolean;
  readonly charging: boolean;
  /** It began its activation engaged, so it makes its whole list of attacks. */
  readonly beganEngaged: boolean;
  readonly inDifficult: boolean;
  readonly acrossWall: boolean;
  readonly higherGround: boolean;
  readonly duel: boolean;
}

export function isBraced(target: Troops, facts: MeleeFacts): boolean {
  const standsFirm = target.formation === 'formed' && target.morale === 'steady';
  return facts.charging && facts.against === 'front' && standsFirm && target.effects.bluntsCharges;
}

export function canBeDuelled(target: Troops, against: Face): boolean {
  return target.commander?.leads === 'front' && (against === 'front' || target.formation === 'unformed');
}

function meleeModifiers(unit: Troops, target: Troops, facts: MeleeFacts, rules: RuleNumbers): Modifier[] {
  const modifiers: Modifier[] = [];
  if (unit.formation === 'formed') {
    if (facts.through !== 'front') modifiers.push(modifier('throughFlankOrRear', rules));
    else if (!facts.inDifficult && !facts.acrossWall) modifiers.push(modifier('formedFront', rules));
  }
  if (facts.acrossWall) modifiers.push(modifier('acrossWall', rules));
  if (facts.charging && !isBraced(target, facts)) modifiers.push(modifier('charging', rules));
  if (target.morale === 'routed') modifiers.push(modifier('againstRouted', rules));
  else if (target.formation === 'formed' && facts.against !== 'front') {
    modifiers.push(modifier(facts.against === 'flank' ? 'againstFlank' : 'againstRear', rules));
  }
  if (facts.higherGround) modifiers.push(modifier('higherGround', rules));
  if (unit.morale === 'disordered') modifiers.push(modifier('disorderedMelee', rules));
  return modifiers;
}

function troopsThatStrike(unit: Troops, facts: MeleeFacts, commanderStrikes: boolean): number {
  let figures = facts.touching - (commanderStrikes ? 1 : 0);
  if (unit.formation === 'formed' && facts.through === 'front') {
    for (let row = 1; row < unit.effects.ranksThatStrike; row++)
      figures += Math.min(facts.touching, troopsInRow(unit, row));
  }
  return Math.min(figures, unit.figures);
}

/** Who strikes, in the order that they roll: a commander first. */
export function meleeAttackers(unit: Troops, target: Troops, facts: MeleeFacts, rules: RuleNumbers): Attackers[] {
  const modifiers = meleeModifiers(unit, target, facts, rules);
  const carriesCharge = facts.charging && !isBraced(target, facts);
  const all: Attackers[] = [];
  const add = (by: Who, { creature, effects }: Fighter, figures: number, duels: boolean): void => {
    if (figures <= 0 || creature.melee.length === 0) return;
    const victim = (duels ? target.commander : null) ?? target;
    all.push({
      by,
      against: victim === target ? 'troops' : 'commander',
      figures,
      attacks: facts.beganEngaged || creature.melee.length === 1 ? creature.melee : creature.melee.slice(0, 1),
      modifiers,
      ac: victim.creature.ac,
      multiplier: carriesCharge ? effects.chargeMultiplier : 1,
      reduction: victim.creature.damageReduction ?? 0,
    });
  };
  const commander = facts.commanderTouches && unit.commander?.leads === 'front' ? unit.commander : null;
  const troops = troopsThatStrike(unit, facts, commander !== null);
  const champions = facts.duel && !commander?.creature.melee.length ? Math.min(1, troops) : 0;
  if (commander) add('commander', commander, 1, facts.duel);
  add('troops', unit, champions, true);
  add('troops', unit, troops - champions, false);
  return all;
}

/** What a melee adds to the reasons for a morale save. */
export interface Shock {
  /** A formed unit struck a formed unit's flank or rear. */
  readonly onFlank: boolean;
  readonly fear: boolean;
}

export const NO_SHOCK: Shock = { onFlank: false, fear: false };

export function shockOf(unit: Troops, target: Troops, facts: MeleeFacts): Shock {
  const fearsome = unit.effects.chargeForcesSave || unit.commander?.effects.chargeForcesSave === true;
  return {
    onFlank: unit.formation === 'formed' && target.formation === 'formed' && facts.against !== 'front',
    fear: facts.charging && fearsome,
  };
}
