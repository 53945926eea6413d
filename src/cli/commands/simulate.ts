import { Option } from 'commander';
import { DEFAULT_BATTLES, MOST_BATTLES, MOST_JOBS, SAMPLE_KINDS } from '../../simulation/choices.ts';
import { SIMULATE_COMMAND } from '../../simulation/texts.ts';
import type { Cli } from '../cli.ts';
import type { SimulateOptions } from '../simulate/command.ts';
import { CLI } from '../texts.ts';

export default function addSimulate(cli: Cli): void {
  cli
    .command('simulate', SIMULATE_COMMAND.about, [
      'simulate pitched-battle --battles 5000 --csv results.csv',
      'simulate pitched-battle --without terrain-1',
      'simulate first-blood --bots ./my-bot.mjs,sergeant --sample worst --out defeat.json',
    ])
    .argument('<scenario>', cli.say(CLI.scenarioArgument))
    .option('--battles <n>', cli.say(SIMULATE_COMMAND.battles), cli.wholeNumber(1, MOST_BATTLES), DEFAULT_BATTLES)
    .addOption(cli.botsOption())
    .addOption(cli.seedOption())
    .option('--jobs <n>', cli.say(SIMULATE_COMMAND.jobs), cli.wholeNumber(1, MOST_JOBS))
    .option('--compare <scenario>', cli.say(SIMULATE_COMMAND.compare))
    .addOption(new Option('--without <id>', cli.say(SIMULATE_COMMAND.without)).conflicts('compare'))
    .option('--csv <file>', cli.say(SIMULATE_COMMAND.csv))
    .option('--out <record>', cli.say(SIMULATE_COMMAND.out))
    .addOption(new Option('--sample <kind>', cli.say(SIMULATE_COMMAND.sample)).choices(SAMPLE_KINDS).default('typical'))
    .action(async (source: string, options: SimulateOptions) => {
      const { withThreads } = await import('../simulate/threads.ts');
      // The threads load the engine while this one loads the command and reads the scenario.
      await withThreads(options, async (pool) =>
        (await import('../simulate/command.ts')).simulateCommand(cli, source, options, pool),
      );
    });
}
