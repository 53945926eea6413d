import { cornersOf } from '../geometry/space.ts';
import { isInFrontArc } from './arcs.ts';
import { findUnit, type Position, type Unit } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';

export function unitOnTable(position: Position, id: string): Unit | Refusal {
  const unit = findUnit(position, id);
  if (!unit) return refuse('no-such-unit', { unit: id });
  return unit.status === 'active' ? unit : refuse('not-on-table', { unit: id });
}

export function enemyTarget(position: Position, unit: Unit, id: string): Unit | Refusal {
  const target = unitOnTable(position, id);
  return isRefusal(target) || target.side !== unit.side ? target : refuse('not-an-enemy', { unit: unit.id, other: id });
}

export function frontArcRefusal(unit: Unit, target: Unit): Refusal | undefined {
  if (isInFrontArc(unit, target.space)) return undefined;
  return refuse('outside-front-arc', { unit: unit.id, other: target.id, shape: cornersOf(target.space) });
}
