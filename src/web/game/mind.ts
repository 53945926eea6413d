import type { BotName } from '../../bots/bot.ts';
import { BOTS } from '../../bots/index.ts';
import { seededStream } from '../../dice/seeded.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import type { Hint } from './game.ts';

/** What the page asks of the computer. */
export const MIND = {
  choose: (position: Position, bot: BotName, seed: string): Order => BOTS[bot].choose(position, seededStream(seed)),
  hint: (position: Position): Hint => ({ order: BOTS.captain.choose(position, seededStream('hint')) }),
};

export type Mind = typeof MIND;
