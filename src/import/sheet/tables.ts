import { type Problem, problem, suggesting } from '../../formats/problem.ts';
import type { Note } from '../imported.ts';
import { clipped } from '../prose/text.ts';
import { Cells, type Header, tidyCell } from './cells.ts';
import { COLUMNS, type Column, columnNamed, isHeader } from './columns.ts';
import type { Sheet, SheetRow } from './sheets.ts';
import { SHEET } from './texts.ts';

export interface Row {
  readonly line: number;
  /** A fresh reader of the row, with no problems yet. */
  readonly cells: () => Cells;
  readonly notes: readonly Note[];
}

/** A header and the rows under it. */
export interface Table {
  readonly sheet?: string;
  readonly isArmy: boolean;
  readonly rows: readonly Row[];
  readonly problems: readonly Problem[];
}

const KNOWN_TITLES = Object.values(COLUMNS).flatMap(({ en, es }) => [en, es]);
const NOT_A_ROW = /^(?:#|```|\/\/|(?:sub|grand )?total(?:es|s)?\b:?$|suma?$|:?-{3,}:?$)/i;
const MOST_TABLES = 100;
const MOST_UNKNOWN_COLUMNS = 10;

/** Titles above a header, blank rows, comments and totals are passed over. A second header starts a second table. */
export function tablesOf({ name, rows }: Sheet): Table[] {
  const tidy = rows
    .map(({ line, cells }) => ({ line, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
  const starts = tidy
    .flatMap(({ cells }, i) => (!cells.some((cell) => cell && /^\d+$/.test(cell)) && isHeader(cells) ? [i] : []))
    .slice(0, MOST_TABLES);
  return starts.flatMap((start, i) => {
    const [head, ...body] = tidy.slice(start, starts[i + 1]);
    return head ? [tableOf(name, head, body)] : [];
  });
}

function tableOf(sheet: string | undefined, head: SheetRow, body: readonly SheetRow[]): Table {
  const place = (line: number): Pick<Problem, 'line' | 'path'> => ({ line, ...(sheet && { path: [sheet] }) });
  const columns = head.cells.map(columnNamed);
  const isArmy =
    columns.includes('count') || !(columns.includes('ac') || columns.includes('hp') || columns.includes('size'));
  // In a list of creatures, "Commander" can only be the rating.
  const meant = columns.map((column): Column | undefined => (column === 'commander' && !isArmy ? 'rating' : column));
  const twice = meant.findIndex((column, index) => column && meant.indexOf(column) < index);
  if (twice >= 0) {
    const values = { first: head.cells[meant.indexOf(meant[twice])], second: head.cells[twice] };
    return { sheet, isArmy, rows: [], problems: [problem(SHEET.sameColumn, values, place(head.line))] };
  }
  const header: Header = new Map(
    meant.flatMap((column, index) => (column ? [[column, { index, title: head.cells[index] ?? '' }]] : [])),
  );
  const unknown = unknownColumns(head, meant);
  const width = head.cells.length;
  const problems: Problem[] = [];
  const rows = body.flatMap(({ line, cells }): Row[] => {
    const filled = cells.filter(Boolean);
    if (NOT_A_ROW.test(filled[0] ?? '')) return [];
    if (cells.slice(width).some(Boolean)) {
      problems.push(problem(SHEET.tooWide, { cells: cells.length, width }, place(line)));
      return [];
    }
    const notes = unknown.filter(({ index }) => cells[index]).map(({ note }) => note);
    return [{ line, cells: () => new Cells(header, cells), notes }];
  });
  // A misspelt heading would change every unit in silence, and units have no notes.
  const misspelt = isArmy ? unknown.filter(({ isNearMiss }) => isNearMiss) : [];
  problems.push(...misspelt.map(({ note: { rule, message } }) => ({ rule, message, ...place(head.line) })));
  return { sheet, isArmy, rows, problems };
}

function unknownColumns(
  head: SheetRow,
  columns: readonly (Column | undefined)[],
): { index: number; note: Note; isNearMiss: boolean }[] {
  const indexes = head.cells.flatMap((title, index) => (title && !columns[index] ? [index] : []));
  return indexes.slice(0, MOST_UNKNOWN_COLUMNS).map((index) => {
    const title = clipped(head.cells[index] ?? '', 40);
    const plain = problem(SHEET.unknownColumn, { column: title });
    const hinted = title.length > 4 && !/^not[ae]s$/i.test(title) ? suggesting(plain, title, KNOWN_TITLES) : plain;
    return { index, note: { ...hinted, kind: 'left-out' }, isNearMiss: hinted !== plain };
  });
}
