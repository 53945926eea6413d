import writeExcelFile from 'write-excel-file/universal';
import type { Rows } from './csv.ts';
import { plainText } from './plain-text.ts';

const WIDTH = { least: 8, most: 50 };

function columnsOf(rows: Rows): { width: number }[] {
  const widths: number[] = [];
  for (const cells of rows)
    for (const [column, cell] of cells.entries())
      widths[column] = Math.max(widths[column] ?? WIDTH.least, String(cell ?? '').length + 2);
  return widths.map((width) => ({ width: Math.min(WIDTH.most, width) }));
}

/** An XLSX workbook of named sheets. Text is stored as text, which a spreadsheet never runs as a formula. */
export async function workbookOf(sheets: Readonly<Record<string, Rows>>): Promise<Uint8Array<ArrayBuffer>> {
  const file = writeExcelFile(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      data: rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? plainText(cell) : cell))),
      columns: columnsOf(rows),
    })),
  );
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}
