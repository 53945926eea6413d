import { Option } from 'commander';
import { CAMPAIGN_COMMAND } from '../campaign/texts.ts';
import type { Cli } from '../cli.ts';
import type { MusterOptions } from '../muster.ts';
import { CAMPAIGN_CLI } from '../muster-texts.ts';

const MOST_BATTLES = 100_000;

export default function addMuster(cli: Cli): void {
  const another = (path: string, paths: readonly string[] = []): string[] => [...paths, path];
  cli
    .command('muster', CAMPAIGN_CLI.muster, [
      'muster "300 orcs, 12 ogres and their chief against 180 militia behind a wall"',
      'muster list.txt --creatures blocks.txt --out scenario.json',
      'muster list.txt --fight --record battle.json',
    ])
    .argument('<list>', cli.say(CAMPAIGN_CLI.listArgument))
    .option('--creatures <file>', cli.say(CAMPAIGN_CLI.creatures), another)
    .option('--army <file>', cli.say(CAMPAIGN_CLI.army), another)
    .option('--campaign <file>', cli.say(CAMPAIGN_COMMAND.campaign))
    .option('--absent <name>', cli.say(CAMPAIGN_COMMAND.absent), another)
    .option('--same-walls', cli.say(CAMPAIGN_COMMAND.sameWalls))
    .addOption(new Option('--game <game>', cli.say(CAMPAIGN_CLI.game)).choices(['3.5', '5e']))
    .option('--out <scenario>', cli.say(CAMPAIGN_CLI.outScenario))
    .option('--battles <n>', cli.say(CAMPAIGN_CLI.battles), cli.wholeNumber(0, MOST_BATTLES), 100)
    .option('--fight', cli.say(CAMPAIGN_CLI.fight))
    .option('--record <file>', cli.say(CAMPAIGN_CLI.record))
    .addOption(cli.botsOption())
    .addOption(cli.seedOption())
    .action(async (source: string, options: MusterOptions) =>
      (await import('../muster.ts')).musterCommand(cli, source, options),
    );
}
