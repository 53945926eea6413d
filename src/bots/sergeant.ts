import { ACTIVATIONS_A_TURN } from '../rules/initiative.ts';
import type { Order } from '../rules/orders.ts';
import { type Position, playerOf } from '../rules/position.ts';
import type { Bot } from './bot.ts';
import { drill } from './drill.ts';
import { nextInLine } from './line.ts';
import { END_TURN, makeBot } from './make-bot.ts';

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

export function sergeantsOrder(position: Position): Order {
  const unit = nextInLine(position);
  // A mere move loses nothing by waiting to see what the enemy does.
  return (unit && drill(position, unit, position.used > 0 && canHoldBack(position))?.order) ?? END_TURN;
}

/** Rules of thumb, quick enough for thousands of battles. */
export const sergeant: Bot = makeBot('sergeant', sergeantsOrder);
