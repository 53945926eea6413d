import { ACTIVATIONS_A_TURN } from '../rules/initiative.ts';
import type { Order } from '../rules/orders.ts';
import { type Position, playerOf, type Unit } from '../rules/position.ts';
import type { Edge } from '../rules/scenario.ts';
import { isLoneCommander } from '../rules/tray.ts';
import type { Bot } from './bot.ts';
import { drill } from './drill.ts';
import { END_TURN, makeBot } from './make-bot.ts';

const FORWARD: Readonly<Record<Edge, readonly [number, number]>> = {
  south: [0, 1],
  north: [0, -1],
  west: [1, 0],
  east: [-1, 0],
};
/** Further than any table is long. */
const LAST = 1000;

/** Whether the player could end this turn now and still activate every waiting unit this round. */
export function canHoldBack(position: Position): boolean {
  let own = 0;
  let enemies = 0;
  const { side } = playerOf(position, position.toAct ?? '');
  for (const unit of position.units) {
    if (unit.activated || unit.status !== 'active') continue;
    if (unit.player === position.toAct) own++;
    else if (unit.side !== side) enemies++;
  }
  return enemies > 0 && own <= (position.phases - position.phase) * ACTIVATIONS_A_TURN;
}

/** The foremost goes first: it is the one in the fight, and in the way of the rest. Commanders follow, then the routed. */
export function nextInLine(position: Position): Unit | undefined {
  const [dx, dy] = FORWARD[playerOf(position, position.toAct ?? '').home];
  let next: Unit | undefined;
  let most = -Infinity;
  for (const unit of position.units) {
    if (unit.activated || unit.player !== position.toAct || unit.status !== 'active') continue;
    const late = unit.morale === 'routed' ? 2 * LAST : isLoneCommander(unit) ? LAST : 0;
    const forward = unit.space.centre.x * dx + unit.space.centre.y * dy - late;
    if (forward <= most) continue;
    most = forward;
    next = unit;
  }
  return next;
}

export function sergeantsOrder(position: Position): Order {
  const unit = nextInLine(position);
  // A mere move loses nothing by waiting to see what the enemy does.
  return (unit && drill(position, unit, position.used > 0 && canHoldBack(position))?.order) ?? END_TURN;
}

/** Rules of thumb, quick enough for thousands of battles. */
export const sergeant: Bot = makeBot('sergeant', sergeantsOrder);
