import type { BotName } from '../bots/bot.ts';
import { BOTS } from '../bots/index.ts';
import { seededStream } from '../dice/seeded.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import { vetArmy, vetScenario } from './vetting.ts';

function choose({ bot, position, seed }: { bot: BotName; position: Position; seed: string }): Order {
  return BOTS[bot].choose(position, seededStream(seed));
}

const JOBS = { choose, vetScenario, vetArmy };

export type Jobs = typeof JOBS;

export default function work({ name, job }: { name: keyof Jobs; job: never }): unknown {
  return JOBS[name](job);
}
