import { Option } from 'commander';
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
    const isSearchable = shelf === 'creatures';
    const examples = [
      shelf,
      `${shelf} ${EXAMPLES[shelf]} --out mine.json`,
      ...(isSearchable ? ['creatures --search red dragon'] : []),
    ];
    const command = cli
      .command(shelf, CLI[shelf], examples)
      .argument('[id]', cli.say(CLI.show))
      .option('--out <file>', cli.say(CLI.outShown))
      .action(async (id: string | undefined, { out, search }: { out?: string; search?: string[] | true }) => {
        const lists = await import('../lists.ts');
        return search
          ? lists.search(cli, [id, ...(search === true ? [] : search)].join(' ').trim())
          : lists.list(cli, shelf, id, out);
      });
    if (isSearchable) command.addOption(new Option('--search [words...]', cli.say(CLI.search)).conflicts('out'));
  }
}
