import { parse } from 'csv-parse/browser/esm/sync';
import { SHEET } from '../../language/sheet.ts';
import type { Bestiary } from '../bestiary.ts';
import { type Imported, refused } from '../import/imported.ts';
import { MOST_CREATURES } from '../import/limits.ts';
import { type Problem, problem } from '../problem.ts';
import { importSheets, type SheetRow } from './sheets.ts';

/** A list of creatures or of units, as a spreadsheet saves it or as it is pasted from one. */
export function readCsv(text: string, separator: string, bestiary: Bestiary): Imported {
  const rows: SheetRow[] = [];
  const problems: Problem[] = [];
  let line = 1;
  for (const record of recordsIn(text.replace(/^\ufeff/, ''), separator)) {
    if (/[^\s,;|"]/.test(record)) {
      const cells = cellsOf(record, separator);
      if (cells) rows.push({ line, cells });
      else problems.push(problem(SHEET.quote, {}, { line }));
    }
    line += record.split(/\r\n?|\n/).length;
    if (rows.length + problems.length > 2 * MOST_CREATURES) break;
  }
  const imported = importSheets([{ rows }], bestiary);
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

function cellsOf(record: string, separator: string): string[] | undefined {
  if (!record.includes('"')) return record.split(separator, 1000);
  try {
    const ltrim = separator !== '\t';
    return parse(record.slice(0, 20_000), {
      delimiter: separator,
      relax_quotes: true,
      relax_column_count: true,
      ltrim,
    })[0];
  } catch {
    return undefined;
  }
}
