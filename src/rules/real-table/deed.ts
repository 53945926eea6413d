import { type Struck, takeBlow } from '../aftermath.ts';
import type { Harm } from '../attack-roll.ts';
import type { Shock } from '../melee.ts';
import type { Unit } from '../position.ts';
import type { Run } from '../run.ts';
import type { Duty } from './calls.ts';

/** Carries out a legal call, and returns what the players must settle next. */
export type Deed = (run: Run) => Duty[];

/** Saves for all, and then panic. */
export function dutiesAfter(struck: readonly Struck[], flanked: boolean): Duty[] {
  return [
    ...struck.flatMap(({ before, cause }): Duty[] =>
      cause ? [{ type: 'save', unit: before.id, cause, flanked }] : [],
    ),
    ...struck.flatMap(({ before, panics }): Duty[] => (panics ? [{ type: 'panic', unit: before.id }] : [])),
  ];
}

export function harmed(run: Run, before: Unit, harm: Harm, shock: Shock, flanked = shock.onFlank): Duty[] {
  // No enemy slides after it, since the players move the trays.
  return dutiesAfter([takeBlow(run, { target: before.id, harm, shock, parting: true })], flanked);
}
