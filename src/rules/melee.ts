import { clamp } from '../geometry/point.ts';
import type { Attackers } from './attack-roll.ts';
import { attacksMade, isHelpless, withState } from './conditions.ts';
import { SIZES } from './creature.ts';
import type { Face, Manner, Who } from './events.ts';
import { straysAmong } from './exposed.ts';
import { saveBonus } from './figure-save.ts';
import type { Modifier } from './modifiers.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Fighter, Troops } from './position.ts';
import { atCloseQuarters } from './siege/crew.ts';
import { isLone, placeSize, placesOf, troopsInRow } from './tray.ts';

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
  /** It is braced, and strikes the unit that charges it. */
  readonly first?: boolean;
}

/** Written out, since a spread would give the facts a second shape, and the code that reads them is then compiled again. */
export function withTouching(facts: MeleeFacts, touching: number): MeleeFacts {
  return {
    through: facts.through,
    against: facts.against,
    touching,
    commanderTouches: facts.commanderTouches,
    charging: facts.charging,
    beganEngaged: facts.beganEngaged,
    inDifficult: facts.inDifficult,
    acrossWall: facts.acrossWall,
    higherGround: facts.higherGround,
    duel: facts.duel,
    first: facts.first,
  };
}

export function isBraced(target: Troops, facts: MeleeFacts): boolean {
  const standsFirm = target.formation === 'formed' && target.morale === 'steady' && !isHelpless(target);
  return facts.charging && facts.against === 'front' && standsFirm && target.effects.bluntsCharges;
}

/** Whether the target strikes the unit that charges it before that unit can, if it is not already engaged. */
export function strikesFirst(target: Troops, facts: MeleeFacts, rules: RuleNumbers): boolean {
  return rules.braceMultiplier > 0 && isBraced(target, facts);
}

function meleeModifiers(unit: Troops, target: Troops, facts: MeleeFacts, rules: RuleNumbers): Modifier[] {
  const modifiers: Modifier[] = [];
  if (unit.formation === 'formed') {
    if (facts.through !== 'front') modifiers.push({ name: 'throughFlankOrRear', value: rules.throughFlankOrRear });
    else if (!facts.inDifficult && !facts.acrossWall) modifiers.push({ name: 'formedFront', value: rules.formedFront });
  }
  if (facts.acrossWall) modifiers.push({ name: 'acrossWall', value: rules.acrossWall });
  if (facts.charging && !isBraced(target, facts)) modifiers.push({ name: 'charging', value: rules.charging });
  if (target.morale === 'routed') modifiers.push({ name: 'againstRouted', value: rules.againstRouted });
  else if (target.formation === 'formed' && facts.against !== 'front') {
    if (facts.against === 'flank') modifiers.push({ name: 'againstFlank', value: rules.againstFlank });
    else modifiers.push({ name: 'againstRear', value: rules.againstRear });
  }
  if (facts.higherGround) modifiers.push({ name: 'higherGround', value: rules.higherGround });
  if (unit.morale === 'disordered') modifiers.push({ name: 'disorderedMelee', value: rules.disorderedMelee });
  return withState(modifiers, unit, target, rules);
}

function troopsThatStrike(unit: Troops, facts: MeleeFacts, commanderStrikes: boolean): number {
  const throughFront = unit.formation === 'formed' && facts.through === 'front';
  let figures = facts.touching - (commanderStrikes ? 1 : 0);
  if (throughFront) {
    for (let row = 1; row < unit.effects.ranksThatStrike; row++)
      figures += Math.min(facts.touching, troopsInRow(unit, row));
  }
  return Math.min(figures, unit.figures);
}

function supportingAttacks(unit: Troops, facts: MeleeFacts, rules: RuleNumbers): number {
  if (unit.formation !== 'formed' || facts.through !== 'front' || facts.acrossWall) return 0;
  const ranksBehind = Math.floor(placesOf(unit) / unit.files) - unit.effects.ranksThatStrike;
  return Math.max(0, ranksBehind) * rules.supportingAttacks;
}

/** The cleaving attacks of a figure of one level on enough troops of another. */
export function cleavesOver(level: number, theirs: number, rules: RuleNumbers): number {
  return clamp(Math.floor((level - theirs) / rules.cleaveLevels), 0, rules.mostCleaves);
}

function cleaves({ creature }: Fighter, target: Troops, rules: RuleNumbers): number {
  return Math.min(cleavesOver(creature.level, target.creature.level, rules), target.figures - 1);
}

function tramples({ creature, effects }: Fighter, target: Troops, rules: RuleNumbers): number {
  if (!effects.tramples || SIZES.indexOf(creature.size) <= SIZES.indexOf(target.creature.size)) return 0;
  return rules.trampleAttacks * Math.round(placeSize(creature.size, rules));
}

/** Who strikes, in the order that they roll: a commander first. */
export function meleeAttackers(unit: Troops, target: Troops, facts: MeleeFacts, rules: RuleNumbers): Attackers[] {
  if (isHelpless(unit) || facts.touching === 0) return [];
  const modifiers = meleeModifiers(unit, target, facts, rules);
  const carriesCharge = facts.charging && !isBraced(target, facts);
  const all: Attackers[] = [];
  const add = (fighter: Fighter, figures: number, against: Who, manner?: Manner): void => {
    const { melee } = fighter.creature;
    if (figures <= 0 || melee.length === 0) return;
    const inContact = manner === undefined || manner === 'stray';
    const attacks = (facts.beganEngaged && inContact) || melee.length === 1 ? melee : melee.slice(0, 1);
    const leader = against === 'commander' ? target.commander : null;
    const victim = leader ?? atCloseQuarters(target);
    all.push({
      by: fighter === unit ? 'troops' : 'commander',
      against: leader ? 'commander' : 'troops',
      manner,
      figures,
      attacks: inContact ? attacksMade(unit, attacks) : attacks,
      modifiers,
      ac: victim.creature.ac,
      multiplier: facts.first
        ? rules.braceMultiplier
        : carriesCharge && inContact
          ? fighter.effects.chargeMultiplier
          : 1,
      victim,
      single: isLone(target),
      saveBonus: saveBonus(target, against, rules),
    });
  };
  const commander = facts.commanderTouches && unit.commander?.leads === 'front' ? unit.commander : null;
  const troops = troopsThatStrike(unit, facts, commander !== null);
  const duellists = facts.duel && !commander?.creature.melee.length ? Math.min(rules.duellists, troops) : 0;
  const strays = facts.duel ? 0 : straysAmong(troops, target, facts.against, rules);
  if (commander) {
    add(commander, 1, facts.duel ? 'commander' : 'troops');
    if (!facts.duel) add(commander, cleaves(commander, target, rules), 'troops', 'cleave');
  }
  add(unit, duellists, 'commander');
  add(unit, strays, 'commander', 'stray');
  add(unit, troops - duellists - strays, 'troops');
  add(unit, supportingAttacks(unit, facts, rules), 'troops', 'support');
  if (unit.hero !== null && isLone(unit) && !facts.duel) add(unit, cleaves(unit, target, rules), 'troops', 'cleave');
  if (carriesCharge) add(unit, troops * tramples(unit, target, rules), 'troops', 'trample');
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
