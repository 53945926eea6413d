import type { Face } from './events.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Troops } from './position.ts';
import { rowsOf } from './tray.ts';

/** Whether attacks on this face of a unit can reach its commander. Shots count as coming from the front. */
export function isExposed(target: Troops, against: Face, rules: RuleNumbers): boolean {
  const { commander } = target;
  if (!commander) return false;
  const loose = target.formation === 'unformed';
  if (commander.leads === 'front' && (against === 'front' || loose)) return true;
  return rules.exposedRows > 0 && (against !== 'front' || loose || rowsOf(target) <= rules.exposedRows);
}

/** How many of these figures aim at the target's commander, whether or not their player wishes it. */
export function straysAmong(figures: number, target: Troops, against: Face, rules: RuleNumbers): number {
  return rules.strayEvery > 0 && isExposed(target, against, rules) ? Math.floor(figures / rules.strayEvery) : 0;
}
