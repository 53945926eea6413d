import type { Cli } from '../cli.ts';
import type { ReplayOptions } from '../replay.ts';
import { CLI } from '../texts.ts';

export default function addReplay(cli: Cli): void {
  cli
    .command('replay', CLI.replay, ['replay battle.json --log', 'replay battle.json --verify'])
    .argument('<record>', cli.say(CLI.recordArgument))
    .option('--verify', cli.say(CLI.verify))
    .option('--log', cli.say(CLI.log))
    .action(async (source: string, options: ReplayOptions) =>
      (await import('../replay.ts')).replay(cli, source, options),
    );
}
