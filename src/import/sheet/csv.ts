import { parse } from 'csv-parse/browser/esm/sync';
import type { Bestiary } from '../../formats/bestiary.ts';
import { problem } from '../../formats/problem.ts';
import { type Imported, refused } from '../imported.ts';
import { MOST_CREATURES } from '../limits.ts';
import { importSheets, type SheetRow } from './sheets.ts';
import { SHEET } from './texts.ts';

const LONGEST_ROW = 20_000;
/** Titles, headers, totals and units, beside the creatures. */
const MOST_OTHER_ROWS = 1000;

/** A list of creatures or of units, as a spreadsheet saves it or as it is pasted from one. */
export async function readCsv(text: string, separator: string, bestiary: Bestiary): Promise<Imported> {
  const records: { line: number; text: string }[] = [];
  let line = 1;
  for (const record of recordsIn(text.replace(/^\ufeff/, ''), separator)) {
    if (record && /[^\s,;|"]/.test(record)) records.push({ line, text: record.slice(0, LONGEST_ROW) });
    line += record.includes('"') ? record.split(/\r\n?|\n/).length : 1;
    if (records.length > MOST_CREATURES + MOST_OTHER_ROWS) break;
  }
  const cells = cellsOf(
    records.map((record) => record.text),
    separator,
  );
  const rows = records.flatMap(({ line }, i): SheetRow[] => (cells[i] ? [{ line, cells: cells[i] }] : []));
  const problems = records.filter((_, i) => !cells[i]).map(({ line }) => problem(SHEET.quote, {}, { line }));
  const imported = await importSheets([{ rows }], bestiary);
  return problems.length && !rows.length
    ? refused(...problems)
    : { ...imported, problems: [...problems, ...imported.problems] };
}

/** Lines, joined where a quoted cell runs over several. A quotation mark that never closes spoils only its own line. */
function* recordsIn(text: string, separator: string): Generator<string> {
  const piece = new RegExp(
    `(?<=(?:^|[\\r\\n${separator}]) ?)"(?:[^"]|""){0,4000}"(?= ?(?:[\\r\\n${separator}]|$))|(\\r\\n?|\\n)`,
    'g',
  );
  let start = 0;
  for (const { 1: lineEnd, index } of text.matchAll(piece)) {
    if (!lineEnd) continue;
    yield text.slice(start, index);
    start = index + lineEnd.length;
  }
  yield text.slice(start);
}

/** The parser is costly to start, so it gets all the rows with quotation marks together, if they allow it. */
function cellsOf(records: readonly string[], delimiter: string): (string[] | undefined)[] {
  const isEven = (record: string): boolean => record.split('"').length % 2 === 1;
  const quoted = records.filter((record) => record.includes('"') && isEven(record));
  const together = parsed(quoted.join('\n'), delimiter);
  const known = new Map(together.length === quoted.length ? quoted.map((record, i) => [record, together[i]]) : []);
  return records.map((record) =>
    record.includes('"') ? (known.get(record) ?? parsed(record, delimiter)[0]) : record.split(delimiter),
  );
}

function parsed(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== '\t',
    });
  } catch {
    return [];
  }
}
