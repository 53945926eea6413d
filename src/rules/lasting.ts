import { CONDITIONS, type Condition, isAffectedBy, isHelpless, lastingFrom } from './conditions.ts';
import { type Unit, unitOf } from './position.ts';
import { emit, type Run } from './run.ts';

// How conditions, fog and fire begin and end. What each condition does is in `conditions.ts`.

function loseActivation(run: Run, unit: Unit): void {
  if (isHelpless(unit) && !unit.activated) emit(run, { type: 'helpless', unit: unit.id });
}

/** Gives a unit a condition, or renews one that it has. False if the condition spares it. */
export function affect(run: Run, id: string, condition: Condition): boolean {
  const { position } = run;
  const unit = unitOf(position, id);
  const { rounds } = CONDITIONS[condition];
  if (unit.status !== 'active' || !isAffectedBy(unit, condition) || (rounds && position.rules[rounds] === 0))
    return false;
  const first = position.round + (unit.activated ? 1 : 0);
  emit(run, { type: 'affected', unit: id, ...lastingFrom(condition, first, position.rules) });
  loseActivation(run, unitOf(position, id));
  return true;
}

/** As a round begins, whatever has lasted its time ends. */
export function wearOff(run: Run): void {
  const { position } = run;
  const isSpent = ({ until }: { until: number | null }): boolean => until !== null && until < position.round;
  for (const { id, status, conditions } of position.units) {
    if (conditions.length === 0 || status !== 'active') continue;
    for (const { condition } of conditions.filter(isSpent)) emit(run, { type: 'recovered', unit: id, condition });
    loseActivation(run, unitOf(position, id));
  }
  // Patches all last equally long, so the oldest is always the first to go.
  for (const { kind } of position.patches.filter(isSpent)) emit(run, { type: 'cleared', kind });
}
