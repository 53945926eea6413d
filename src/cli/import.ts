import { parse } from 'node:path';
import { BESTIARY } from '../armies/bestiary.ts';
import { conversionNote } from '../armies/scale-note.ts';
import { type Army, armyFile, armyProblems, armyText, writeArmy } from '../formats/army.ts';
import type { Rows } from '../formats/csv.ts';
import { type Problem, problem, problemText } from '../formats/problem.ts';
import { MEGABYTE } from '../formats/sizes.ts';
import { armyOf, creaturesById, merged } from '../import/army.ts';
import { writeCreatures } from '../import/creature-file.ts';
import type { Imported, ImportedCreature } from '../import/imported.ts';
import { MOST_IMPORT_MB } from '../import/limits.ts';
import { readImport } from '../import/read.ts';
import type { Template } from '../import/sheet/templates.ts';
import { SHEET } from '../import/sheet/texts.ts';
import { NOTE_KINDS } from '../import/texts.ts';
import { attacksText } from '../language/attacks.ts';
import { nameOf } from '../language/language.ts';
import { SIZE_NAMES } from '../language/terms.ts';
import { traitsOf } from '../language/traits.ts';
import type { Cli } from './cli.ts';
import { BadInput, WrongUsage } from './failure.ts';
import { readBytes } from './files.ts';
import { IMPORT_COMMAND as TEXT } from './import-texts.ts';

type Kind = 'json' | 'csv' | 'xlsx';

export interface ImportOptions {
  readonly out?: string;
  readonly format?: Kind;
  readonly template?: Template;
  readonly partial?: boolean;
}

export async function runImport(cli: Cli, sources: readonly string[], options: ImportOptions): Promise<void> {
  if (sources.length > 0 === (options.template !== undefined)) throw new WrongUsage(cli.say(TEXT.fileOrTemplate));
  if (options.template) return saveTemplate(cli, options.template, options);
  const imported = await readAll(sources);
  const source = sources.length === 1 ? (sources[0] ?? '') : 'hueste';
  const { creatures, units, problems } = imported;
  if (creatures.length + units.length === 0)
    throw new BadInput(source, problems, {
      creatures: [],
      ids: [],
      warnings: problems.map((each) => warningJson(cli, 'refused', each)),
    });

  const name = source === '-' ? cli.say(SHEET.army) : parse(sources[0] ?? '').name.slice(0, 100);
  const army = units.length > 0 ? armyOf(name, imported, BESTIARY) : undefined;
  const fielded = Object.values({ ...army?.creatures, ...creaturesById(creatures) });
  const cautions = [
    ...(imported.notes ?? []),
    ...(army ? armyProblems(army, BESTIARY) : []),
    ...conversionNote(fielded),
  ];
  const out = options.out ?? (options.format && '-');
  const isRefused = problems.length > 0 && !options.partial;
  if (out && !isRefused)
    await cli.save(out, openable(source, await contentOf(cli, imported, army, kindOf(options) ?? 'json')));
  if (!cli.json) for (const each of [...(isRefused ? [] : problems), ...cautions]) cli.warn(source, each);
  const json = cli.json ? jsonOf(cli, imported, army, cautions) : {};
  const lines = [
    ...creatures.flatMap((each) => (cli.json ? [] : creatureLines(cli, each))),
    ...(army ? [armyText(cli.language, army, BESTIARY)] : []),
  ];
  if (!isRefused || !(out || cli.json)) cli.print(json, () => lines.join('\n').trimEnd().split('\n'));
  if (isRefused) throw new BadInput(source, [...problems, ...(out ? [problem(TEXT.nothingWritten)] : [])], json);
}

/** Whatever is written must open again. */
function openable(source: string, content: string | Uint8Array): string | Uint8Array {
  if (Buffer.byteLength(content) <= MOST_IMPORT_MB * MEGABYTE) return content;
  throw new BadInput(source, [problem(TEXT.tooLargeToOpen, { limit: MOST_IMPORT_MB })]);
}

/** With several files, each problem says which it is in. */
async function readAll(sources: readonly string[]): Promise<Imported> {
  const imports: Imported[] = [];
  for (const source of sources) {
    const read = await readImport(await readBytes(source, MOST_IMPORT_MB), BESTIARY);
    const inFile = (each: Problem): Problem => ({
      rule: each.rule,
      message: { en: `${source}: ${problemText('en', each)}`, es: `${source}: ${problemText('es', each)}` },
    });
    imports.push(
      sources.length > 1
        ? {
            ...read,
            problems: read.problems.map(inFile),
            notes: read.notes?.map((note) => ({ ...inFile(note), kind: note.kind })),
          }
        : read,
    );
  }
  return merged(imports);
}

function kindOf({ format, out = '' }: ImportOptions): Kind | undefined {
  return format ?? (['json', 'csv', 'xlsx'] as const).find((kind) => out.toLowerCase().endsWith(`.${kind}`));
}

async function saveTemplate(cli: Cli, template: Template, options: ImportOptions): Promise<void> {
  const kind = kindOf(options) ?? 'csv';
  if (kind === 'json') throw new WrongUsage(cli.say(TEXT.templateIsSheet));
  const { templateRows } = await import('../import/sheet/templates.ts');
  const rows = templateRows(cli.language, template, BESTIARY);
  await cli.deliverBlank(options.out, await sheetOf(cli, template, rows, kind), { ok: true, rows });
}

async function contentOf(
  cli: Cli,
  { creatures }: Imported,
  army: Army | undefined,
  kind: Kind,
): Promise<string | Uint8Array> {
  if (kind === 'json') return army ? writeArmy(army, BESTIARY) : writeCreatures(creaturesById(creatures));
  const { armyRows, creatureRows } = await import('../import/sheet/write.ts');
  if (army) return sheetOf(cli, 'army', armyRows(cli.language, army, BESTIARY), kind);
  return sheetOf(cli, 'creatures', creatureRows(cli.language, Object.values(creaturesById(creatures)), BESTIARY), kind);
}

async function sheetOf(cli: Cli, title: Template, rows: Rows, kind: 'csv' | 'xlsx'): Promise<string | Uint8Array> {
  if (kind === 'csv') return (await import('../formats/csv.ts')).csvOf(cli.language, rows);
  return (await import('../formats/workbook.ts')).workbookOf({ [cli.say(SHEET[title])]: rows });
}

function warningJson(cli: Cli, kind: string, each: Problem, creature: string | null = null): unknown {
  return { kind, creature, ...cli.problemJson(each) };
}

/** Each of `creatures` can go into a scenario as it is, so its id stands apart, in `ids`. */
function jsonOf(
  cli: Cli,
  { creatures, problems }: Imported,
  army: Army | undefined,
  cautions: readonly Problem[],
): object {
  return {
    ok: problems.length === 0,
    creatures: creatures.map(({ creature }) => creature),
    ids: creatures.map(({ id }) => id),
    ...(army && { army: armyFile(army, BESTIARY) }),
    warnings: [
      ...problems.map((each) => warningJson(cli, 'refused', each)),
      ...cautions.map((each) => warningJson(cli, 'caution', each)),
      ...creatures.flatMap(({ id, line, notes }) =>
        notes.map((note) => warningJson(cli, note.kind, { line, ...note }, id)),
      ),
    ],
  };
}

function creatureLines(cli: Cli, { id, creature, notes }: ImportedCreature): string[] {
  const { language } = cli;
  const { size, level, ac, hp, speed, points, melee, ranged } = creature;
  const traits = traitsOf(language, creature).map(({ title, detail }) => (detail ? `${title} (${detail})` : title));
  const details = [
    cli.say(TEXT.figures, { size: cli.say(SIZE_NAMES[size]), level, ac, hp, speed, points }),
    attacksText(language, melee),
    ranged && `${attacksText(language, [ranged])}, ${ranged.increment}″`,
    traits.join(', '),
    ...notes.map(({ kind, message }) => `${cli.say(NOTE_KINDS[kind])}: ${message[language]}`),
  ];
  return [`${nameOf(language, creature)} [${id}]`, ...details.filter(Boolean).map((line) => `  ${line}`), ''];
}
