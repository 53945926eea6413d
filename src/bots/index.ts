import type { Stream } from '../dice/seeded.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import type { Bot, BotName } from './bot.ts';
import { captain } from './captain.ts';
import { general } from './general.ts';
import { makeBot } from './make-bot.ts';
import { random } from './random.ts';
import { sergeant } from './sergeant.ts';

const randomHelper = makeBot('random', random.choose);

export const BOTS: Readonly<Record<BotName, Bot>> = {
  random: {
    name: 'random',
    choose: (position: Position, chance: Stream, leaveAlone?: readonly string[]): Order =>
      (leaveAlone?.length ? randomHelper : random).choose(position, chance, leaveAlone),
  },
  sergeant,
  captain,
  general,
};
