import type { Cli } from '../cli.ts';
import type { Shelf } from '../lists.ts';
import { CLI } from '../texts.ts';

const EXAMPLES: Readonly<Record<Shelf, string>> = {
  scenarios: 'first-blood',
  creatures: 'orc',
  armies: 'orcs-warband',
};

export default function addLists(cli: Cli): void {
  for (const shelf of Object.keys(EXAMPLES) as Shelf[]) {
    cli
      .command(shelf, CLI[shelf], [shelf, `${shelf} ${EXAMPLES[shelf]} --out mine.json`])
      .argument('[id]', cli.say(CLI.show))
      .option('--out <file>', cli.say(CLI.outShown))
      .action(async (id: string | undefined, { out }: { out?: string }) =>
        (await import('../lists.ts')).list(cli, shelf, id, out),
      );
  }
}
