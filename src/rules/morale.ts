import type { Dice } from '../dice/dice.ts';
import type { EventOf, SaveCause } from './events.ts';
import { isBloodied } from './fighter.ts';
import type { Shock } from './melee.ts';
import { type Modifier, modifier, totalOf } from './modifiers.ts';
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
  return troops.morale !== 'routed' && troops.effects.takesSaves;
}

/** Why a unit that survived an action must save, if it must. */
export function saveCause(before: Troops, after: Troops, shock: Shock, rules: RuleNumbers): SaveCause | undefined {
  if (!takesSaves(after) || after.figures === 0) return undefined;
  const lost = before.figures - after.figures;
  if (before.commander && !after.commander) return 'commander-lost';
  if (lost > 0 && lost / before.figures >= rules.heavyLossShare) return 'heavy-losses';
  if (lost > 0 && after.figures / after.startingFigures <= rules.depletedShare) return 'depleted';
  if (lost > 0 && shock.onFlank) return 'flanked';
  // A commander may have lost that half in a duel, while it was attached.
  if (before.unbloodied && !after.unbloodied && !isBloodied(before.wounds, before.creature, rules)) return 'bloodied';
  return shock.fear ? 'fear' : undefined;
}

function isLoose(troops: Troops): boolean {
  return troops.formation === 'unformed' && !isLone(troops);
}

export function saveModifiers(troops: Troops, facts: MoraleFacts, rules: RuleNumbers): Modifier[] {
  const modifiers: Modifier[] = [{ name: 'level', value: troops.creature.level }];
  const formed = troops.formation === 'formed';
  const ranks = formed ? Math.min(rules.mostRanks, Math.floor(placesOf(troops) / troops.files) - 1) : 0;
  if (facts.rating > 0) modifiers.push({ name: 'rating', value: facts.rating });
  if (ranks > 0) modifiers.push(modifier('perRank', rules, ranks));
  if (troops.commander?.leads === 'front') modifiers.push(modifier('ledFromFront', rules));
  if (formed && facts.flanked) modifiers.push(modifier('flanked', rules));
  if (isLoose(troops)) modifiers.push(modifier('unformedSave', rules));
  if (troops.morale === 'disordered') modifiers.push(modifier('disorderedSave', rules));
  return modifiers;
}

export function saveDC(cause: SaveCause, rules: RuleNumbers): number {
  return cause === 'panic' ? rules.panicDC : rules.moraleDC;
}

export function passes(face: number, bonus: number, dc: number, rules: RuleNumbers): boolean {
  return face >= rules.saveAlwaysPasses || (face > rules.saveAlwaysFails && face + bonus >= dc);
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
  const outright = dc - face - bonus >= (isLoose(troops) ? rules.unformedRoutMargin : rules.routMargin);
  return outright || troops.morale === 'disordered' ? 'routed' : 'disordered';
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
