import { type Side, sharedSide } from '../geometry/space.ts';
import { enemiesNear } from './census.ts';
import { isEnemy, type Position, type Unit } from './position.ts';

/** The side of `unit` on which `other` touches it enough to be engaged. */
export function engagedSide(position: Position, unit: Unit, other: Unit): Side | undefined {
  return sharedSide(unit.space, other.space, position.rules.engagedEdge);
}

export function areEngaged(position: Position, unit: Unit, other: Unit): boolean {
  return isEnemy(unit, other) && engagedSide(position, unit, other) !== undefined;
}

/** In scenario order. */
export function engagedWith(position: Position, unit: Unit): Unit[] {
  const enemies: Unit[] = [];
  for (const other of enemiesNear(position, unit.player, unit.space, 0))
    if (engagedSide(position, unit, other)) enemies.push(other);
  return enemies;
}

export function isEngaged(position: Position, unit: Unit): boolean {
  for (const other of enemiesNear(position, unit.player, unit.space, 0))
    if (engagedSide(position, unit, other)) return true;
  return false;
}
