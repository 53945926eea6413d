import { mayBeWithin, type Side, sharedSide } from '../geometry/space.ts';
import { nextNear } from './neighbourhood.ts';
import { isEnemy, type Position, type Unit } from './position.ts';

/** The side of `unit` on which `other` touches it enough to be engaged. */
export function engagedSide(position: Position, unit: Unit, other: Unit): Side | undefined {
  return sharedSide(unit.space, other.space, position.rules.engagedEdge);
}

export function areEngaged(position: Position, unit: Unit, other: Unit): boolean {
  return (
    isEnemy(unit, other) && mayBeWithin(unit.space, other.space, 0) && engagedSide(position, unit, other) !== undefined
  );
}

/** In scenario order. */
export function engagedWith(position: Position, unit: Unit): Unit[] {
  const enemies: Unit[] = [];
  const { units } = position;
  const { space, side } = unit;
  for (let at = nextNear(units, space, 0, 0, side); at >= 0; at = nextNear(units, space, 0, at + 1, side)) {
    const other = units[at] as Unit;
    if (engagedSide(position, unit, other)) enemies.push(other);
  }
  return enemies;
}

export function isEngaged(position: Position, unit: Unit): boolean {
  const { units } = position;
  const { space, side } = unit;
  for (let at = nextNear(units, space, 0, 0, side); at >= 0; at = nextNear(units, space, 0, at + 1, side)) {
    const other = units[at] as Unit;
    if (engagedSide(position, unit, other)) return true;
  }
  return false;
}
