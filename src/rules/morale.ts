import type { Dice } from '../dice/dice.ts';
import { clamp } from '../geometry/point.ts';
import { isHelpless, withState } from './conditions.ts';
import type { EventOf, SaveCause } from './events.ts';
import { bloodiedAt, isBloodied } from './fighter.ts';
import type { Shock } from './melee.ts';
import { type Modifier, totalOf } from './modifiers.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Troops } from './position.ts';
import type { Morale } from './scenario.ts';
import { isLone, isLoneCommander, placesOf } from './tray.ts';

/** All that a save needs to know of the table. A person at a real one can supply these. */
export interface MoraleFacts {
  /** The best rating among the commanders that command it. */
  readonly rating: number;
  /** A formed enemy engages its flank or rear. */
  readonly flanked: boolean;
}

export function takesSaves(troops: Troops): boolean {
  return troops.morale !== 'routed' && troops.effects.takesSaves && !isHelpless(troops);
}

function causeOfLoss(before: Troops, lost: number, shock: Shock, rules: RuleNumbers): SaveCause | undefined {
  if (lost <= 0) return undefined;
  if (lost / before.figures >= rules.heavyLossShare) return 'heavy-losses';
  if ((before.figures - lost) / before.startingFigures <= rules.depletedShare) return 'depleted';
  return shock.onFlank ? 'flanked' : undefined;
}

/** Why a unit that survived an action must save, if it must. */
export function saveCause(before: Troops, after: Troops, shock: Shock, rules: RuleNumbers): SaveCause | undefined {
  if (!takesSaves(after) || after.figures === 0) return undefined;
  if (before.commander && !after.commander) return 'commander-lost';
  const loss = causeOfLoss(before, before.figures - after.figures, shock, rules);
  if (loss) return loss;
  // A commander may have lost that half in a duel, while it was attached.
  if (before.unbloodied && !after.unbloodied && !isBloodied(before.wounds, before.creature, rules)) return 'bloodied';
  return shock.fear ? 'fear' : undefined;
}

/** The damage to its troops, in one action, that would make a unit save. */
export function damageToSave(troops: Troops, shock: Shock, rules: RuleNumbers): number {
  if (troops.unbloodied) return bloodiedAt(troops.creature, rules) - troops.wounds;
  // Fewer than either share's worth never call for a save.
  const { figures, startingFigures } = troops;
  const fewest = Math.min(figures * rules.heavyLossShare, figures - startingFigures * rules.depletedShare);
  let lost = shock.onFlank ? 1 : Math.max(1, Math.floor(fewest));
  while (lost < troops.figures && !causeOfLoss(troops, lost, shock, rules)) lost++;
  return lost * troops.creature.hp - troops.wounds;
}

function isLoose(troops: Troops): boolean {
  return troops.formation === 'unformed' && !isLone(troops);
}

export function saveModifiers(troops: Troops, facts: MoraleFacts, rules: RuleNumbers): Modifier[] {
  const modifiers: Modifier[] = [{ name: 'level', value: troops.creature.level }];
  const formed = troops.formation === 'formed';
  const ranks = formed ? Math.min(rules.mostRanks, Math.floor(placesOf(troops) / troops.files) - 1) : 0;
  if (facts.rating > 0) modifiers.push({ name: 'rating', value: facts.rating });
  if (ranks > 0) modifiers.push({ name: 'perRank', value: rules.perRank * ranks });
  if (troops.commander?.leads === 'front') modifiers.push({ name: 'ledFromFront', value: rules.ledFromFront });
  if (formed && facts.flanked) modifiers.push({ name: 'flanked', value: rules.flanked });
  if (isLoose(troops)) modifiers.push({ name: 'unformedSave', value: rules.unformedSave });
  if (troops.morale === 'disordered') modifiers.push({ name: 'disorderedSave', value: rules.disorderedSave });
  return withState(modifiers, troops, null, rules);
}

export function saveDC(cause: SaveCause, rules: RuleNumbers): number {
  return cause === 'panic' ? rules.panicDC : rules.moraleDC;
}

/** How many faces of the d20 fail a save, counted from 1. */
export function facesThatFail(bonus: number, dc: number, rules: RuleNumbers): number {
  return clamp(dc - bonus - 1, rules.saveAlwaysFails, rules.saveAlwaysPasses - 1);
}

/** How many of those rout the unit: all of them if it is disordered, and otherwise those that miss by the margin. */
export function facesThatRout(troops: Troops, bonus: number, dc: number, rules: RuleNumbers): number {
  const fail = facesThatFail(bonus, dc, rules);
  if (troops.morale === 'disordered') return fail;
  return clamp(dc - bonus - (isLoose(troops) ? rules.unformedRoutMargin : rules.routMargin), 0, fail);
}

export function passes(face: number, bonus: number, dc: number, rules: RuleNumbers): boolean {
  return face > facesThatFail(bonus, dc, rules);
}

/** What one face of the d20 leaves a unit. A failed save to regroup or rally changes nothing. */
export function moraleAfterSave(
  troops: Troops,
  cause: SaveCause,
  face: number,
  bonus: number,
  rules: RuleNumbers,
): Morale {
  const dc = saveDC(cause, rules);
  const passed = passes(face, bonus, dc, rules);
  if (cause === 'regroup') return passed ? 'steady' : troops.morale;
  if (cause === 'rally') return passed ? 'disordered' : troops.morale;
  if (passed) return troops.morale;
  return face <= facesThatRout(troops, bonus, dc, rules) ? 'routed' : 'disordered';
}

export function rollSave(
  troops: Troops,
  cause: SaveCause,
  facts: MoraleFacts,
  dice: Dice,
  rules: RuleNumbers,
): EventOf<'save'> {
  const modifiers = saveModifiers(troops, facts, rules);
  const bonus = totalOf(modifiers);
  const dc = saveDC(cause, rules);
  const die = dice.roll(20, 'morale', troops.id);
  const morale = moraleAfterSave(troops, cause, die.face, bonus, rules);
  return {
    type: 'save',
    unit: troops.id,
    cause,
    die,
    modifiers,
    dc,
    passed: passes(die.face, bonus, dc, rules),
    morale,
  };
}

/** Whether its rout or destruction makes its friends test for panic. */
export function causesPanic(troops: Troops): boolean {
  return troops.hero === null || troops.commander !== null || isLoneCommander(troops);
}

/** Whether an action's casualties make its friends test for panic, even if it does not rout. */
export function lossCausesPanic(before: Troops, after: Troops): boolean {
  return after.figures === 0 ? causesPanic(before) : before.commander !== null && after.commander === null;
}

/** How far the panic reaches that an action causes. It is further if a commander fell. */
export function panicRange(before: Troops, after: Troops, rules: RuleNumbers): number {
  const fell = before.commander ? !after.commander : isLoneCommander(before) && after.figures === 0;
  return rules.panicRange + (fell ? rules.commanderPanic : 0);
}
