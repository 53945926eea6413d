import type { Stream } from '../dice/seeded.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';

/** A computer player. It is never handed the dice, so it cannot see what is coming. */
export interface Bot {
  readonly name: string;
  /**
   * A legal order for `position.toAct`. `chance` is the bot's own seeded stream, for breaking ties.
   * It gives no order to the units named in `leaveAlone`, which someone else runs. When it has nothing to do with the
   * others it answers `endTurn`, which then only means "over to you".
   */
  choose(position: Position, chance: Stream, leaveAlone?: readonly string[]): Order;
}

export const BOT_NAMES = ['random', 'sergeant', 'captain', 'general'] as const;

export type BotName = (typeof BOT_NAMES)[number];
