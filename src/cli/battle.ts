import { BOT_NAMES, type BotName } from '../bots/bot.ts';
import { BOTS } from '../bots/index.ts';
import { playOut } from '../bots/play.ts';
import { problem, suggesting } from '../formats/problem.ts';
import { writeRecord } from '../formats/record.ts';
import { summaryOf } from '../formats/summary.ts';
import { CLI } from '../language/cli.ts';
import { Battle } from '../rules/battle.ts';
import type { Cli } from './cli.ts';
import { WrongUsage } from './failure.ts';
import { loadScenario } from './inputs.ts';
import { positionLines, recordLines } from './position-text.ts';

export interface BattleCommandOptions {
  readonly bots: string;
  readonly seed: string;
  readonly out?: string;
  readonly log?: boolean;
}

export function botNamed(cli: Cli, typed: string): BotName {
  const name = BOT_NAMES.find((each) => each === typed.trim().toLowerCase());
  if (name) return name;
  throw new WrongUsage(
    suggesting(problem(CLI.unknownBot, { name: typed, known: BOT_NAMES.join(', ') }), typed, BOT_NAMES).message[
      cli.language
    ],
  );
}

export async function battle(
  cli: Cli,
  source: string,
  { seed, out, log, ...options }: BattleCommandOptions,
): Promise<void> {
  const bots = options.bots.split(',').map((name) => BOTS[botNamed(cli, name)]);
  const scenario = await loadScenario(source);
  const seats = scenario.players.length;
  if (bots.length > seats) throw new WrongUsage(cli.say(CLI.tooManyBots, { bots: bots.length, seats }));
  const fought = Battle.start(scenario, { seed });
  const position = playOut(fought, bots, seed);
  if (out !== undefined) await cli.save(out, writeRecord(fought.record));
  cli.print(summaryOf(position), () => [
    ...(log ? recordLines(cli, fought.record) : []),
    ...positionLines(cli, position),
  ]);
}
