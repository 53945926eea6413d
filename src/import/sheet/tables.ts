import { type Problem, problem, suggesting } from '../../formats/problem.ts';
import type { Note } from '../imported.ts';
import { clipped } from '../prose/text.ts';
import { Cells, type Header, tidyCell } from './cells.ts';
import { armyColumns, COLUMNS, type Column, columnNamed, isHeader, UNIT_COLUMNS } from './columns.ts';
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
  /** The columns of a list of units that are not used. */
  readonly notes: readonly Note[];
}

const NOT_A_ROW = /^(?:#|```|\/\/|(?:sub|grand )?total(?:es|s)?\b:?$|suma?$|:?-{3,}:?$)/i;
const MOST_TABLES = 100;
const MOST_UNUSED_COLUMNS = 50;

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
  const listed = body.filter(({ cells }) => !NOT_A_ROW.test(cells.find(Boolean) ?? ''));
  const holdsNumbers = (index: number): boolean => {
    const filled = listed.map(({ cells }) => cells[index]).filter(Boolean);
    return filled.length > 0 && filled.filter((cell) => /^\d/.test(cell ?? '')).length > filled.length / 2;
  };
  const named = head.cells.map(columnNamed);
  const defines = named.includes('ac') || named.includes('hp');
  const columns = defines ? named : armyColumns(head.cells, holdsNumbers);
  const isArmy = columns.includes('count') || !(defines || columns.includes('size'));
  // In a list of creatures, "Commander" can only be the rating.
  const meant = columns.map((column): Column | undefined => (column === 'commander' && !isArmy ? 'rating' : column));
  const twice = meant.findIndex((column, index) => column && meant.indexOf(column) < index);
  if (twice >= 0) {
    const values = { first: head.cells[meant.indexOf(meant[twice])], second: head.cells[twice] };
    return { sheet, isArmy, rows: [], notes: [], problems: [problem(SHEET.sameColumn, values, place(head.line))] };
  }
  const header: Header = new Map(
    meant.flatMap((column, index) => (column ? [[column, { index, title: head.cells[index] ?? '' }]] : [])),
  );
  const isUsed = (column: Column): boolean =>
    column in UNIT_COLUMNS ? isArmy || column === 'creature' || column === 'unit' : defines || column === 'name';
  const unused = unusedColumns(
    head,
    meant.map((column) => column && isUsed(column)),
    (Object.keys(COLUMNS) as Column[])
      .filter((column) => isUsed(column) && !header.has(column))
      .flatMap((column) => [COLUMNS[column].en, COLUMNS[column].es]),
  );
  const width = head.cells.length;
  const problems: Problem[] = [];
  const rows = listed.flatMap(({ line, cells }): Row[] => {
    if (cells.slice(width).some(Boolean)) {
      problems.push(problem(SHEET.tooWide, { cells: cells.length, width }, place(line)));
      return [];
    }
    const notes = unused.filter(({ index }) => !isArmy && cells[index]).map(({ note }) => note);
    return [{ line, cells: () => new Cells(header, cells), notes }];
  });
  const dropped = isArmy ? unused.filter(({ index }) => listed.some(({ cells }) => cells[index])) : [];
  // A misspelt heading would change every unit, and so would numbers that may be the missing count.
  const isGrave = ({ index, isNearMiss }: Unused): boolean =>
    isNearMiss || (!header.has('count') && !meant[index] && holdsNumbers(index));
  const placed = dropped.map((each) => ({ ...each, note: { ...each.note, ...place(head.line) } }));
  for (const {
    index,
    isNearMiss,
    note: { kind: _, ...fault },
  } of placed.filter(isGrave))
    problems.push(
      isNearMiss
        ? fault
        : problem(SHEET.perhapsCount, { column: clipped(head.cells[index] ?? '', 40) }, place(head.line)),
    );
  return { sheet, isArmy, rows, problems, notes: placed.filter((each) => !isGrave(each)).map(({ note }) => note) };
}

interface Unused {
  readonly index: number;
  readonly note: Note;
  readonly isNearMiss: boolean;
}

/** `used` is undefined for a column that has no known name, which may be a misspelling of one that is `missing`. */
function unusedColumns(head: SheetRow, used: readonly (boolean | undefined)[], missing: readonly string[]): Unused[] {
  const indexes = head.cells.flatMap((title, index) => (title && !used[index] ? [index] : []));
  return indexes.slice(0, MOST_UNUSED_COLUMNS).map((index) => {
    const title = clipped(head.cells[index] ?? '', 40);
    const plain = problem(used[index] === false ? SHEET.unusedColumn : SHEET.unknownColumn, { column: title });
    const mayBeMisspelt = used[index] === undefined && title.length > 4 && !/^not[ae]s$/i.test(title);
    const hinted = mayBeMisspelt ? suggesting(plain, title, missing) : plain;
    return { index, note: { ...hinted, kind: 'left-out' }, isNearMiss: hinted !== plain };
  });
}
