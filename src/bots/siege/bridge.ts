import { gapToPoint, pointOf, rightOf } from '../../geometry/space.ts';
import { isEnemy, type Position, type Unit } from '../../rules/position.ts';
import { isDefender } from '../aims.ts';
import { goTo } from '../errands.ts';
import { type Choice, standing } from '../march.ts';
import { roleOf } from '../roles.ts';
import { bestShot, orPower } from './blows.ts';
import { cheapest, isFighting } from './walls.ts';

/** Until the enemy is over, a bridge's defenders keep one unit at its head and stay on their own bank. */
export function holdingBridge(position: Position, unit: Unit): Choice | undefined {
  const bridge = cheapest(position.terrain.works, ({ kind, side, fallen, space }) =>
    kind === 'bridge' && side === unit.side && !fallen ? gapToPoint(space, unit.space.centre) : Infinity,
  )?.space;
  if (!bridge || !isDefender(position, unit)) return undefined;
  const bank = Math.sign(rightOf(bridge, unit.space.centre));
  const isOver = (other: Unit): boolean => bank * rightOf(bridge, other.space.centre) > bridge.width / 2;
  if (position.units.some((other) => isEnemy(unit, other) && isFighting(other) && isOver(other))) return undefined;
  const head = pointOf(bridge, bank * (bridge.width / 2 + unit.space.depth / 2), 0);
  const holder = cheapest(position.units, (each) =>
    each.side === unit.side && isFighting(each) && roleOf(each) === 'foot' ? gapToPoint(each.space, head) : Infinity,
  );
  const move =
    holder === unit && gapToPoint(unit.space, head) > 0.5 ? goTo(position, unit, head, bridge.centre) : undefined;
  const shot = move ?? orPower(position, unit, bestShot(position, unit));
  // A shooter with nothing in sight looks for a view as it would in the field.
  return shot ?? (roleOf(unit) === 'shooter' ? undefined : standing(position, unit));
}
