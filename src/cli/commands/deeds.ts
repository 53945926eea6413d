import { MOST_BATTLES } from '../../simulation/choices.ts';
import type { DeedsOptions } from '../campaign/deeds.ts';
import { DEEDS_COMMAND } from '../campaign/texts.ts';
import type { Cli } from '../cli.ts';
import { CLI } from '../texts.ts';

export default function addDeeds(cli: Cli): void {
  cli
    .command('deeds', DEEDS_COMMAND.about, [
      'deeds battle.json',
      'deeds battle.json slain:Grukk poisoned:ogres forewarned:Oakham',
      'deeds battle.json slain:Grukk --battles 0 --out changed.json',
    ])
    .argument('<scenario>', cli.say(CLI.scenarioArgument))
    .argument('[deeds...]', cli.say(DEEDS_COMMAND.deeds))
    .option('--battles <n>', cli.say(DEEDS_COMMAND.battles), cli.wholeNumber(0, MOST_BATTLES), 200)
    .option('--out <scenario>', cli.say(DEEDS_COMMAND.out))
    .addOption(cli.botsOption())
    .addOption(cli.seedOption())
    .action(async (source: string, deeds: string[], options: DeedsOptions) =>
      (await import('../campaign/deeds.ts')).deedsCommand(cli, source, deeds, options),
    );
}
