import { isHelpless } from './conditions.ts';
import type { Creature } from './creature.ts';
import { isEngaged } from './engaged.ts';
import type { Position, Unit } from './position.ts';
import { flies, speedOf } from './troops.ts';

export function hasBreath({ powers }: Pick<Creature, 'powers'>): boolean {
  return powers?.some(({ recharge }) => recharge !== undefined) === true;
}

/** A flyer with a breath has no need to land, so only another flyer can bring it to battle. */
export function isAloft(position: Position, unit: Unit): boolean {
  if (!flies(unit) || position.rules.breathAloft === 0 || !hasBreath(unit.creature)) return false;
  return speedOf(unit) > 0 && !isHelpless(unit) && !isEngaged(position, unit);
}
