import { playOut } from '../bots/play.ts';
import { writeRecord } from '../formats/record.ts';
import { summaryOf } from '../formats/summary.ts';
import { Battle } from '../rules/battle.ts';
import type { Scenario } from '../rules/scenario.ts';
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
  const bar = await progressBar(scenario.victory.rounds, cli.say(CLI.roundsAtMost));
  const give: Battle['give'] = (order) => {
    bar.show(played.position.round);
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
