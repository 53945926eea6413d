import type { BattleCommandOptions } from '../battle.ts';
import type { Cli } from '../cli.ts';
import { CLI } from '../texts.ts';

export default function addBattle(cli: Cli): void {
  cli
    .command('battle', CLI.battle, [
      'battle first-blood --log',
      'battle pitched-battle --bots captain,sergeant --seed 7 --out battle.json',
    ])
    .argument('<scenario>', cli.say(CLI.scenarioArgument))
    .addOption(cli.botsOption())
    .addOption(cli.seedOption())
    .option('--out <record>', cli.say(CLI.outRecord))
    .option('--log', cli.say(CLI.log))
    .action(async (source: string, options: BattleCommandOptions) =>
      (await import('../battle.ts')).battle(cli, source, options),
    );
}
