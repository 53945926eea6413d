import { mixed } from '../dice/seeded.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Commander, Fighter, Troops } from '../rules/position.ts';

// Bots ask what the same troops would do to the same troops again and again, in one battle and in the next.

/** A number that was worked out for two units, wherever they stand and however wounded. */
export interface Matchup {
  readonly unit: Troops;
  readonly target: Troops;
  readonly rules: RuleNumbers;
  /** All else that the answer depends on, as a whole number. */
  readonly question: number;
  answer: number;
}

/** Of the answer, until whoever asked has filled it in. */
export const UNANSWERED = -0.5;

const SLOT_BITS = 10;
/** A newcomer takes the slot of whatever was there. */
const slots = new Array<Matchup | undefined>(1 << SLOT_BITS).fill(undefined);

function isOfAKind(a: Fighter, b: Fighter): boolean {
  return a.creature === b.creature && a.effects.gloom === b.effects.gloom;
}

function isLedAlike(a: Commander | null, b: Commander | null): boolean {
  return a === b || (a !== null && b !== null && isOfAKind(a, b) && a.leads === b.leads);
}

function fightsAlike(a: Troops, b: Troops): boolean {
  return (
    isOfAKind(a, b) &&
    a.figures === b.figures &&
    a.files === b.files &&
    a.formation === b.formation &&
    a.morale === b.morale &&
    a.quality === b.quality &&
    a.conditions === b.conditions &&
    (a.hero === null) === (b.hero === null) &&
    isLedAlike(a.commander, b.commander)
  );
}

function hashOf({ creature, figures, morale, formation, commander }: Troops): number {
  const build = (creature.hp * 31 + creature.ac) * 31 + creature.name.length;
  return (
    ((build * 64 + figures) * 16 + morale.length + formation.length + (commander ? commander.leads.length : 0)) | 0
  );
}

export function matchupOf(unit: Troops, target: Troops, question: number, rules: RuleNumbers): Matchup {
  const slot = mixed(mixed(mixed(0, hashOf(unit)), hashOf(target)), question) >>> (32 - SLOT_BITS);
  const known = slots[slot];
  if (
    known?.question === question &&
    known.rules === rules &&
    fightsAlike(known.unit, unit) &&
    fightsAlike(known.target, target)
  )
    return known;
  const fresh = { unit, target, rules, question, answer: UNANSWERED };
  slots[slot] = fresh;
  return fresh;
}
