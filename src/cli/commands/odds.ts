import type { Cli } from '../cli.ts';
import { CLI } from '../texts.ts';

export default function addOdds(cli: Cli): void {
  cli
    .command('odds', CLI.odds, [`odds ford.yaml --order '{"type": "charge", "unit": "fyrd", "target": "raiders"}'`])
    .argument('<scenario>', cli.say(CLI.scenarioArgument))
    .requiredOption('--order <json>', cli.say(CLI.order))
    .action(async (source: string, options: { order: string }) =>
      (await import('../odds.ts')).odds(cli, source, options.order),
    );
}
