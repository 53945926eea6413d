import type { Choice } from '../march.ts';

/** A power's use, and the army points that it should destroy or save. */
export interface Spell extends Choice {
  readonly points: number;
}

export function better(best: Spell | undefined, choice: Choice | undefined, points: number): Spell | undefined {
  return choice && points > (best?.points ?? 0) ? { order: choice.order, plan: choice.plan, points } : best;
}
