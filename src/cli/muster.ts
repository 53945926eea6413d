import { BESTIARY } from '../armies/bestiary.ts';
import { loadCompendium } from '../armies/compendium.ts';
import type { Scale } from '../armies/scale.ts';
import { readArmy } from '../formats/army.ts';
import type { Problem } from '../formats/problem.ts';
import { writeRecord } from '../formats/record.ts';
import { summaryOf } from '../formats/summary.ts';
import { creaturesById, merged } from '../import/army.ts';
import { type Language, nameOf, say } from '../language/language.ts';
import { decimal, percent, sideName } from '../language/names.ts';
import { muster, type Shelf } from '../muster/muster.ts';
import { musterSummary } from '../muster/summary.ts';
import { type Understanding, understand } from '../muster/understand.ts';
import { chronicleOf } from '../reports/chronicle.ts';
import { markdownOf } from '../reports/markdown.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Summary } from '../simulation/summary.ts';
import { fought } from './battle.ts';
import { botsNamed, loadBots } from './bots.ts';
import { loadBattleOf, type NextOptions } from './campaign/next.ts';
import type { Cli } from './cli.ts';
import { columns } from './columns.ts';
import { accepted, BadInput } from './failure.ts';
import { isFile, readText } from './files.ts';
import { importFile } from './inputs.ts';
import { ANSWERS, CAMPAIGN_CLI } from './muster-texts.ts';
import { playTrials } from './simulate/command.ts';
import { withThreads } from './simulate/threads.ts';

export interface MusterOptions extends NextOptions {
  readonly creatures?: readonly string[];
  readonly army?: readonly string[];
  readonly game?: Scale;
  readonly out?: string;
  readonly battles: number;
  readonly fight?: boolean;
  readonly record?: string;
  readonly bots: string;
  readonly seed: string;
}

const MOST_LIST_MB = 1;

async function shelfOf({ creatures = [], army = [] }: MusterOptions): Promise<Shelf> {
  const imported = merged(await Promise.all(creatures.map(importFile)));
  const armies = await Promise.all(
    army.map(async (path) => accepted(path, await readArmy(await readText(path), BESTIARY))),
  );
  return { creatures: creaturesById(imported.creatures), armies, compendium: await loadCompendium() };
}

function understood(cli: Cli, scenario: Scenario): string[] {
  const { table, sides } = musterSummary(cli.language, scenario);
  return [
    cli.colours.bold(nameOf(cli.language, scenario)),
    table,
    ...sides.flatMap(({ name, size, lines }) => ['', `${name}: ${size}`, ...lines.map((line) => `  ${line}`)]),
  ];
}

/** Each with the words that would answer it. */
function questionsOf({ list, hosts }: Understanding): Problem[] {
  const asked = hosts
    .flatMap(({ rows }) => rows)
    .flatMap(({ asks, question, entry }) => {
      if (!asks || !question) return [];
      const sentence = (language: Language): string => {
        const sides = hosts.map(({ name }, seat) => `${seat + 1} = ${nameOf(language, name)}`).join(', ');
        return `${asks.message[language]} ${say(language, ANSWERS[question.topic], { sides, count: entry.count ?? 20 })}`;
      };
      return [{ ...asks, message: { en: sentence('en'), es: sentence('es') } }];
    });
  return [...list.problems, ...asked];
}

function oddsLines(cli: Cli, scenario: Scenario, { sides, draws, battles, meanRounds }: Summary): string[] {
  const share = (fraction: number): string => percent(cli.language, fraction);
  const rows = sides.map((side) => [
    sideName(cli.language, { scenario }, side.id),
    share(side.share).padStart(5),
    cli.say(CAMPAIGN_CLI.range, { low: share(side.low), high: share(side.high) }),
  ]);
  const drawn = draws > 0 ? [[cli.say(CAMPAIGN_CLI.draws), share(draws / battles).padStart(5)]] : [];
  const heading = cli.say(CAMPAIGN_CLI.odds, { battles, rounds: decimal(cli.language, meanRounds, 1) });
  return ['', heading, ...columns([...rows, ...drawn], '  ')];
}

export async function musterCommand(cli: Cli, typed: string, options: MusterOptions): Promise<void> {
  const { seed, battles, out, record } = options;
  const war = await loadBattleOf(cli, options);
  // A list has spaces; a mistyped file's name seldom has, and ends in an extension.
  const isInline = !isFile(typed) && /\s|^$/.test(typed) && !/\.[a-z]{2,4}$/i.test(typed);
  const source = isInline ? cli.say(CAMPAIGN_CLI.list) : typed;
  const text = isInline ? typed : await readText(typed, MOST_LIST_MB);
  const shelf = await shelfOf(options);
  const choices = { game: options.game, standing: war?.standing };
  const questions = questionsOf(understand(text, shelf, choices));
  if (questions.length > 0) throw new BadInput(source, questions);
  const { scenario: mustered, characters, notes } = accepted(source, muster(text, shelf, choices));
  const scenario = war?.marked(mustered) ?? mustered;
  const bots = botsNamed(cli, options.bots, scenario);
  await loadBots(bots);
  for (const note of notes) cli.warn(source, note);
  if (out !== undefined) await cli.save(out, `${JSON.stringify(scenario, null, 2)}\n`);
  const [trial] =
    battles > 0 ? await withThreads(options, (pool) => playTrials(cli, [scenario], bots, options, pool)) : [];
  const odds = trial?.summary.battles ? trial.summary : null;
  const battle = options.fight || record !== undefined ? await fought(cli, scenario, bots, seed) : null;
  if (battle && record !== undefined) await cli.save(record, writeRecord(battle.record));
  const chronicle = battle && options.fight ? markdownOf(chronicleOf(battle.record, cli.language)) : null;
  const warnings = notes.map((note) => cli.problemJson(note));
  cli.print({ scenario, characters, warnings, odds, position: battle && summaryOf(battle.position), chronicle }, () => [
    ...understood(cli, scenario),
    ...(odds ? oddsLines(cli, scenario, odds) : []),
    ...(chronicle ? ['', chronicle.trimEnd()] : []),
  ]);
}
