import { countWaiting } from '../rules/census.ts';
import { ACTIVATIONS_A_TURN } from '../rules/initiative.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import type { Bot } from './bot.ts';
import { drill } from './drill.ts';
import { nextInLine } from './line.ts';
import { END_TURN, makeBot } from './make-bot.ts';

/** Whether the player could end this turn now and still activate every waiting unit this round. */
export function canHoldBack(position: Position): boolean {
  const { toAct, phases, phase } = position;
  const own = countWaiting(position, toAct ?? '');
  return own <= (phases - phase) * ACTIVATIONS_A_TURN && countWaiting(position, toAct ?? '', 'enemies') > 0;
}

export function sergeantsOrder(position: Position): Order {
  const unit = nextInLine(position);
  // A mere move loses nothing by waiting to see what the enemy does.
  return (unit && drill(position, unit, position.used > 0 && canHoldBack(position))?.order) ?? END_TURN;
}

/** Rules of thumb, quick enough for thousands of battles. */
export const sergeant: Bot = makeBot('sergeant', sergeantsOrder);
