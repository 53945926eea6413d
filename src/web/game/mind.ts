import type { BotName } from '../../bots/bot.ts';
import { hintFor } from '../../bots/hint.ts';
import { BOTS } from '../../bots/index.ts';
import { seededStream } from '../../dice/seeded.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';

/** What the page asks of the computer. */
export const MIND = {
  choose: (position: Position, bot: BotName, seed: string): Order => BOTS[bot].choose(position, seededStream(seed)),
  hint: hintFor,
};

export type Mind = typeof MIND;
