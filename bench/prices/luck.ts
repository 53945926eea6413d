import type { Bot } from '../../src/bots/bot.ts';
import { leadOf } from '../../src/bots/search/luck.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { type BattleEvent, diceOf } from '../../src/rules/events.ts';
import type { Order } from '../../src/rules/orders.ts';
import type { Position } from '../../src/rules/position.ts';
import { giveOrder } from '../../src/rules/referee.ts';

const REROLLS = 5;

/** A bot, and a listener to its battle, that keep count of what the dice gave one side. */
export interface LuckMeter {
  readonly bot: Bot;
  onEvents(events: readonly BattleEvent[], after: Position): void;
  /** The points that the side gained by the dice. It is 0 on average, so taking it off a margin leaves only less noise. */
  luck(): number;
}

/** Each order that rolled dice is given again with others, to see how it usually turns out. The battle is not changed. */
export function luckMeter(bot: Bot, side: string, seed: string): LuckMeter {
  const dice = seededDice(`rerolls ${seed}`);
  let last: { before: Position; order: Order } | undefined;
  let luck = 0;
  return {
    bot: {
      name: bot.name,
      choose(before, chance) {
        last = { before, order: bot.choose(before, chance) };
        return last.order;
      },
    },
    onEvents(events, after) {
      if (!last || events.every((event) => event.type === 'initiative' || diceOf(event).length === 0)) return;
      for (let nth = 0; nth < REROLLS; nth++) {
        const other = giveOrder(last.before, last.order, dice);
        if (other.kind === 'done') luck += (leadOf(after, side) - leadOf(other.position, side)) / REROLLS;
      }
    },
    luck: () => luck,
  };
}
