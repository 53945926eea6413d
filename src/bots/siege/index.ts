import { isEngaged } from '../../rules/engaged.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { footingOf } from '../../rules/siege/footing.ts';
import { flies } from '../../rules/troops.ts';
import { type Choice, standing } from '../march.ts';
import { besiege } from './besiege.ts';
import { holdingBridge } from './bridge.ts';
import { defend } from './defend.ts';
import { relieving } from './relieve.ts';
import { curtainsOf } from './walls.ts';

/** What the walls ask of a unit. Undefined in a field battle, in most melees, and wherever field tactics serve. */
export function siegeDuty(position: Position, unit: Unit): Choice | undefined {
  if (position.terrain.works.length === 0 || unit.morale === 'routed') return undefined;
  const relief = relieving(position, unit);
  if (relief || isEngaged(position, unit)) return relief;
  // On a wall there is no room to turn while it rallies its ranks.
  if (unit.morale === 'disordered') return footingOf(position, unit).on && standing(position, unit);
  const { own, others } = curtainsOf(position, unit.side);
  if (own.length + others.length === 0) return holdingBridge(position, unit);
  const held = own.length > 0 ? defend(position, unit, own) : undefined;
  return held || others.length === 0 || flies(unit) ? held : besiege(position, unit, others);
}
