import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import type { Bestiary } from '../../formats/bestiary.ts';
import { failure, problem, type Reading } from '../../formats/problem.ts';
import { MEGABYTE } from '../../formats/sizes.ts';
import { type Imported, refused } from '../imported.ts';
import { MOST_CELLS, MOST_UNPACKED_MB } from '../limits.ts';
import { importSheets, type Sheet } from './sheets.ts';
import { SHEET } from './texts.ts';

/** Deflate expands a thousandfold at most, so one piece cannot pass the limit by much. */
const PIECE = 8192;
const MOST_PARTS = 2000;
const CELL_OR_ROW = /<(?:[^\s<>:]*:)?(?:c|row)(?![\w:.-])[^<>]{0,1000}>?/g;
const WELL_FORMED = /^<[\w:.-]+(?:\s+[\w:.-]+=(?:"[^"]*"|'[^']*'))*\s*\/?>$/;
const ADDRESS = /[\s:]r=["']([^"']*)/g;

export async function readWorkbook(bytes: Uint8Array, bestiary: Bestiary): Promise<Imported> {
  const sheets = await sheetsOf(bytes).catch(() => failure(problem(SHEET.damaged)));
  return sheets.ok ? importSheets(sheets.value, bestiary) : refused(...sheets.problems);
}

async function sheetsOf(bytes: Uint8Array): Promise<Reading<Sheet[]>> {
  const parts = unpack(bytes);
  if (!parts) return failure(problem(SHEET.unpacked, { limit: MOST_UNPACKED_MB }));
  if (!parts.has('xl/workbook.xml')) return failure(problem(SHEET.notWorkbook));
  const cells = [...parts.values()].reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0);
  if (cells > MOST_CELLS) return failure(problem(SHEET.tooManyCells, { limit: MOST_CELLS }));
  // Handed over uncompressed, so that the reader sees only what was counted, and starts no worker.
  const stored = zipSync(Object.fromEntries(parts), { level: 0 });
  const sheets = await readXlsxFile(stored.slice().buffer);
  const value = sheets.map(({ sheet, data }) => ({
    name: sheets.length > 1 ? sheet : undefined,
    rows: data.map((row, i) => ({
      line: i + 1,
      // A date, as 2026-01-02.
      cells: row.map((cell) =>
        typeof cell === 'object' && cell ? JSON.stringify(cell).slice(1, 11) : String(cell ?? ''),
      ),
    })),
  }));
  return { ok: true, value };
}

/** The XML parts; undefined past the limit. It counts the bytes that come out, since a header can lie. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array> | undefined {
  const pieces = new Map<string, Uint8Array[]>();
  let [size, files] = [0, 0];
  const unzip = new Unzip((file) => {
    const own: Uint8Array[] = [];
    const isWanted = /\.(?:xml|rels)$/.test(file.name);
    if (isWanted) pieces.set(file.name, own);
    files++;
    file.ondata = (error, data): void => {
      if (error) throw error;
      size += data.length;
      if (isWanted) own.push(data.slice());
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (size > MOST_UNPACKED_MB * MEGABYTE) return undefined;
    if (files > MOST_PARTS) throw new RangeError('Too many parts');
  }
  return new Map([...pieces].map(([name, own]) => [name, joined(own)]));
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/**
 * The reader fills in every cell up to the farthest, however few there are, and takes any letters at all for a column.
 * So a cell or row whose tag or address is malformed is refused before it gets there.
 */
function cellsSpanned(xml: string): number {
  let [lastRow, lastFilledRow, lastColumn, rowsWritten] = [0, 0, 1, 0];
  for (const [tag] of xml.matchAll(CELL_OR_ROW)) {
    const addresses = [...tag.matchAll(ADDRESS)].map(([, address = '']) => /^([A-Z]{0,3})(\d{1,7})$/.exec(address));
    if (!WELL_FORMED.test(tag) || addresses.includes(null)) throw new SyntaxError('Malformed cell');
    for (const [, letters = '', row] of addresses.filter((address) => address !== null)) {
      lastRow = Math.max(lastRow, Number(row));
      lastColumn = Math.max(
        lastColumn,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
      if (!letters) rowsWritten++;
      else if (!tag.endsWith('/>')) lastFilledRow = lastRow;
    }
  }
  // Some spreadsheets end a sheet with an empty row number 1,048,576, which costs little.
  return Math.max(lastRow, Math.max(lastFilledRow, rowsWritten) * lastColumn);
}
