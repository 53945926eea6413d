import type { Cli } from '../cli.ts';
import { CLI } from '../texts.ts';

export default function addCheck(cli: Cli): void {
  cli
    .command('check', CLI.check, ['check ford.yaml', 'check my-army.json --json'])
    .argument('<file>', cli.say(CLI.checkArgument))
    .action(async (source: string) => (await import('../check.ts')).check(cli, source));
}
