import { BESTIARY, SCENARIOS } from '../../armies/index.ts';
import { problem, suggesting } from '../../formats/problem.ts';
import { CLI } from '../../language/cli.ts';
import { descriptionOf, nameOf, type Text } from '../../language/language.ts';
import { SIZE_NAMES, VICTORY_NAMES } from '../../language/terms.ts';
import type { Named } from '../../rules/creature.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../columns.ts';
import { BadInput } from '../failure.ts';

interface Listing<T extends Named> {
  readonly name: string;
  readonly about: Text;
  readonly example: string;
  readonly items: () => Readonly<Record<string, T>>;
  readonly headings: Text;
  readonly row: (item: T) => (string | number)[];
}

function addListing<T extends Named>(cli: Cli, { name, about, example, items, headings, row }: Listing<T>): void {
  const { language } = cli;
  cli
    .command(name, about, [name, `${name} ${example} > mine.json`])
    .argument('[id]', cli.say(CLI.show))
    .action((id: string | undefined) => {
      const all = new Map(Object.entries(items()));
      if (id !== undefined) {
        const item = all.get(id.toLowerCase());
        if (!item) throw new BadInput(name, [suggesting(problem(CLI.notBuiltIn, { name: id }), id, [...all.keys()])]);
        cli.print(item, () => [JSON.stringify(item, null, 2)]);
        return;
      }
      const listed = [...all].map(([key, item]) => ({
        id: key,
        name: nameOf(language, item) ?? key,
        description: descriptionOf(language, item),
      }));
      cli.print(listed, () =>
        columns([
          cli.say(headings).split('|'),
          ...[...all].map(([key, item]) => [key, nameOf(language, item) ?? key, ...row(item)]),
        ]),
      );
    });
}

export default function addLists(cli: Cli): void {
  const { language } = cli;
  addListing(cli, {
    name: 'scenarios',
    about: CLI.scenarios,
    example: 'first-blood',
    items: () => SCENARIOS,
    headings: CLI.scenarioColumns,
    row: ({ players, victory }) => [players.length, VICTORY_NAMES[victory?.kind ?? 'break'][language]],
  });
  addListing(cli, {
    name: 'creatures',
    about: CLI.creatures,
    example: 'orc',
    items: () => BESTIARY.creatures,
    headings: CLI.creatureColumns,
    row: ({ size, level, ac, hp, speed, points }) => [SIZE_NAMES[size][language], level, ac, hp, speed, points],
  });
}
