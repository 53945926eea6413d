import { playOut } from '../bots/play.ts';
import { writeRecord } from '../formats/record.ts';
import { summaryOf } from '../formats/summary.ts';
import { Battle } from '../rules/battle.ts';
import type { Scenario } from '../rules/scenario.ts';
import { strengthOf } from '../rules/strength.ts';
import { botsNamed, loadBots } from './bots.ts';
import type { Cli } from './cli.ts';
import { loadScenario } from './inputs.ts';
import { positionLines, recordLines } from './position-text.ts';
import { progressBar } from './progress.ts';
import { CLI } from './texts.ts';

export interface BattleCommandOptions {
  readonly bots: string;
  readonly seed: string;
  readonly out?: string;
  readonly log?: boolean;
}

/** One battle, played to its end by the bots of `botsNamed`. */
export async function fought(cli: Cli, scenario: Scenario, names: readonly string[], seed: string): Promise<Battle> {
  const bots = await loadBots(names);
  const played = Battle.start(scenario, { seed });
  // No side knows how long it will last, so the bar shows how far the weakest has fallen.
  const bar = await progressBar(100, cli.say(CLI.strengthLost));
  const give: Battle['give'] = (order) => {
    const { position } = played;
    bar.show(Math.round(100 * (1 - Math.min(...position.sides.map((side) => strengthOf(position, side))))));
    return played.give(order);
  };
  try {
    playOut({ position: played.position, give }, bots, seed);
  } finally {
    bar.end();
  }
  return played;
}

export async function battle(cli: Cli, source: string, { bots, seed, out, log }: BattleCommandOptions): Promise<void> {
  const scenario = await loadScenario(source);
  const { position, record } = await fought(cli, scenario, botsNamed(cli, bots, scenario), seed);
  if (out !== undefined) await cli.save(out, writeRecord(record));
  cli.print(summaryOf(position), () => [...(log ? recordLines(cli, record) : []), ...positionLines(cli, position)]);
}
