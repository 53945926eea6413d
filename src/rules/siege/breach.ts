import { overlaps } from '../../geometry/space.ts';
import { type Blow, suffer } from '../aftermath.ts';
import { NO_SHOCK } from '../melee.ts';
import type { RuleNumbers } from '../numbers.ts';
import type { Position, Troops, Unit } from '../position.ts';
import { emit, type Run } from '../run.ts';
import { flies } from '../troops.ts';
import { footingOf } from './footing.ts';
import type { Work } from './fortification.ts';
import { damageOf } from './ground.ts';

/** A bridge cannot be harmed while anybody is on it. */
export function unitOnBridge({ units }: Position, work: Work): Unit | undefined {
  if (work.kind !== 'bridge') return undefined;
  return units.find(({ status, space }) => status === 'active' && overlaps(space, work.space));
}

/** The units that would come down with a work. */
function unitsOn(position: Position, work: Work): Unit[] {
  return position.units.filter(
    (unit) => unit.status === 'active' && !flies(unit) && footingOf(position, unit).on?.id === work.id,
  );
}

export function fallOf({ id, figures, creature }: Troops, rules: RuleNumbers): Blow {
  const harm = { troops: Math.ceil(figures * creature.hp * rules.fallShare), commander: 0 };
  return { target: id, harm, shock: NO_SHOCK, parting: false };
}

/** Takes damage off a work, and returns whether that brought it down. */
export function hurtWork(run: Run, work: Work, damage: number, by: string | null): boolean {
  const total = Math.min(work.hp, damageOf(run.position, work) + damage);
  if (damage > 0) emit(run, { type: 'workHurt', work: work.id, by, damage, total, fallen: total === work.hp });
  return total === work.hp;
}

export function batterWork(run: Run, work: Work, damage: number, by: string): void {
  const falls = unitsOn(run.position, work).map((unit) => fallOf(unit, run.position.rules));
  if (hurtWork(run, work, damage, by)) suffer(run, falls);
}
