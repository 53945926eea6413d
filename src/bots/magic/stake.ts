import { gap } from '../../geometry/space.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { readyWeapon } from '../../rules/shoot.ts';
import { nearestEnemy } from '../aims.ts';
import { roleOf } from '../roles.ts';

/** The share of a condition that is not wasted on a unit that will fight next round, and is not fighting yet. */
const SOON = 0.7;
/** A lone caster's points are in its powers, which most conditions do not touch. */
const LEADER = 0.2;

/** The army points that a condition on this unit would bear on: none, if it would wear off before the unit fights. */
export function stakeOf(position: Position, unit: Unit): number {
  if (unit.morale === 'routed') return 0;
  const role = roleOf(unit);
  const points = unit.figures * unit.creature.points * (role === 'leader' ? LEADER : 1);
  if (isEngaged(position, unit)) return points;
  const foe = nearestEnemy(position, unit);
  if (!foe) return 0;
  const shot = role === 'shooter' ? 2 * (readyWeapon(unit)?.increment ?? 0) : 0;
  const reach = Math.max(shot, chargeReach(position, unit), chargeReach(position, foe));
  return gap(unit.space, foe.space) <= reach ? SOON * points : 0;
}
