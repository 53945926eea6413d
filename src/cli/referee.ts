import { readOrders } from '../formats/order.ts';
import { writeRecord } from '../formats/record.ts';
import { summaryOf } from '../formats/summary.ts';
import { Battle } from '../rules/battle.ts';
import type { Order } from '../rules/orders.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Cli } from './cli.ts';
import { accepted } from './failure.ts';
import { readText } from './files.ts';
import { loadScenario } from './inputs.ts';
import { positionLines, recordLines } from './position-text.ts';
import { refusedJson } from './refused.ts';
import { CLI } from './texts.ts';

export interface RefereeOptions {
  readonly orders?: string;
  readonly d20?: readonly number[];
  readonly seed: string;
  readonly out?: string;
}

function giveAll(battle: Battle, orders: readonly Order[]): { index: number; refusal: Refusal } | undefined {
  for (const [index, order] of orders.entries()) {
    const outcome = battle.give(order);
    if (outcome.kind === 'refused') return { index, refusal: outcome.refusal };
  }
  return undefined;
}

export async function referee(cli: Cli, source: string, options: RefereeOptions): Promise<void> {
  const scenario = await loadScenario(source);
  const orders =
    options.orders === undefined ? [] : accepted(options.orders, await readOrders(await readText(options.orders)));
  const battle = Battle.start(scenario, options);
  const stop = giveAll(battle, orders);
  const { position, record } = battle;
  const refused = stop ? refusedJson(cli, position, stop.refusal, stop.index) : null;
  if (options.out !== undefined) await cli.save(options.out, writeRecord(record));
  cli.print({ ...summaryOf(position), refused }, () => [...recordLines(cli, record), ...positionLines(cli, position)]);
  if (!refused) return;
  if (!cli.json)
    cli.note(
      `${options.orders}: ${cli.say(CLI.refused, { number: refused.index + 1, message: refused.message })} [${refused.rule}]`,
    );
  process.exitCode = 1;
}
