import { ARMIES, BESTIARY, priceOfArmy, SCENARIOS } from '../armies/index.ts';
import { writeArmy } from '../formats/army.ts';
import { problem, suggesting } from '../formats/problem.ts';
import { descriptionOf, nameOf, type Text } from '../language/language.ts';
import { PROBLEMS } from '../language/problems.ts';
import { SIZE_NAMES, VICTORY_NAMES } from '../language/terms.ts';
import { findCreatures } from '../library/documents.ts';
import type { Creature, Named } from '../rules/creature.ts';
import type { Cli } from './cli.ts';
import { columns } from './columns.ts';
import { BadInput, WrongUsage } from './failure.ts';
import { CLI } from './texts.ts';

export type Shelf = 'scenarios' | 'creatures' | 'armies';

interface Item {
  readonly id: string;
  readonly named: Named;
  /** What its JSON has beside its words. */
  readonly figures: Readonly<Record<string, string | number>>;
  /** Those of the figures that people read in other words. */
  readonly words?: Readonly<Record<string, Text>>;
  readonly file: () => string;
}

const asFile = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

function creatureItem([id, creature]: readonly [string, Creature]): Item {
  const { size, level, ac, hp, speed, points } = creature;
  const figures = { size, level, ac, hp, speed, points };
  return { id, named: creature, figures, words: { size: SIZE_NAMES[size] }, file: () => asFile(creature) };
}

const SHELVES: Readonly<Record<Shelf, () => Item[]>> = {
  scenarios: () =>
    Object.entries(SCENARIOS).map(([id, scenario]) => {
      const victory = scenario.victory?.kind ?? 'break';
      const figures = { players: scenario.players.length, victory };
      return { id, named: scenario, figures, words: { victory: VICTORY_NAMES[victory] }, file: () => asFile(scenario) };
    }),
  creatures: () => Object.entries(BESTIARY.creatures).map(creatureItem),
  armies: () =>
    Object.entries(ARMIES).map(([id, army]) => {
      const figures = { units: army.units.length, points: priceOfArmy(army) };
      return { id, named: army, figures, file: () => writeArmy(army, BESTIARY) };
    }),
};

function printAll(cli: Cli, shelf: Shelf, items: readonly Item[]): void {
  const { language } = cli;
  const listed = items.map(({ id, named, figures }) => ({
    id,
    name: nameOf(language, named) ?? id,
    description: descriptionOf(language, named),
    ...figures,
  }));
  const rows = items.map(({ id, named, figures, words }) => [
    id,
    nameOf(language, named) ?? id,
    ...Object.entries(figures).map(([field, value]) => words?.[field]?.[language] ?? value),
  ]);
  cli.print(listed, () => columns([cli.say(CLI[`${shelf}Columns`]).split('|'), ...rows]));
}

/** Lists what is built in, or gives one of them as a file to edit. */
export async function list(cli: Cli, shelf: Shelf, id: string | undefined, out: string | undefined): Promise<void> {
  const builtIn = SHELVES[shelf]();
  const isBeyond = shelf === 'creatures' && id !== undefined && !builtIn.some((item) => item.id === id);
  const items = [...builtIn, ...Object.entries((isBeyond && (await BESTIARY.compendium?.())) || {}).map(creatureItem)];
  if (id === undefined) {
    if (out !== undefined) throw new WrongUsage(cli.say(CLI.outNeedsId));
    return printAll(cli, shelf, items);
  }
  const file = items.find((item) => item.id === id.toLowerCase())?.file();
  if (file === undefined) {
    const known = items.map((item) => item.id);
    throw new BadInput(shelf, [suggesting(problem(PROBLEMS.notBuiltIn, { name: id }), id, known)]);
  }
  await cli.deliverBlank(out, file, JSON.parse(file));
}

/** Lists the creatures of the bestiary and the compendium that match; with no words, all of them. */
export async function search(cli: Cli, query: string): Promise<void> {
  const found = await findCreatures(query);
  if (found.length === 0) throw new BadInput('creatures', [problem(CLI.noSuchCreature, { query })]);
  printAll(
    cli,
    'creatures',
    found.map(({ id, creature }) => creatureItem([id, creature])),
  );
}
