import type { Position } from './position.ts';
import { diceOfPlay, type Play } from './record.ts';

/** The position before an order that can still be taken back online, and likewise for the order before that. */
export interface Retreat {
  readonly by: string;
  readonly position: Position;
  readonly earlier: Retreat | null;
}

/** Online, a player may take back their own orders that rolled no die and ended nothing, until another player acts. */
export function retreatAfter(retreat: Retreat | null, play: Play, before: Position, after: Position): Retreat | null {
  if (play.type !== 'order' || play.order.type === 'concede' || after.result || diceOfPlay(play).length > 0)
    return null;
  return { by: play.by, position: before, earlier: retreat?.by === play.by ? retreat : null };
}
