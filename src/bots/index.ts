import type { Bot, BotName } from './bot.ts';
import { sergeant } from './sergeant.ts';

export const BOTS: Readonly<Record<BotName, Bot>> = {
  random: { ...sergeant, name: 'random' },
  sergeant,
  captain: { ...sergeant, name: 'captain' },
  general: { ...sergeant, name: 'general' },
};
