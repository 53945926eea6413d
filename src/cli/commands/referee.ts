import type { Cli } from '../cli.ts';
import type { RefereeOptions } from '../referee.ts';
import { CLI } from '../texts.ts';

export default function addReferee(cli: Cli): void {
  const d20 = cli.wholeNumber(1, 20);
  cli
    .command('referee', CLI.referee, [
      'referee ford.yaml --orders orders.json',
      'referee ford.yaml --orders - --d20 15,3,20 --json',
    ])
    .argument('<scenario>', cli.say(CLI.scenarioArgument))
    .option('--orders <file>', cli.say(CLI.orders))
    .option('--d20 <list>', cli.say(CLI.d20), (list) =>
      list
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(d20),
    )
    .addOption(cli.seedOption())
    .option('--out <record>', cli.say(CLI.outRecord))
    .action(async (source: string, options: RefereeOptions) =>
      (await import('../referee.ts')).referee(cli, source, options),
    );
}
