import { strToU8, zipSync } from 'fflate';
import type { Cell, Rows } from './write.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

function escaped(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Text is an inline string, which a spreadsheet never runs as a formula. There are fewer than 26 columns. */
function cellXml(cell: Cell, column: number, row: number): string {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
  return cell ? `<c ${place} t="inlineStr"><is><t>${escaped(cell)}</t></is></c>` : '';
}

function sheetXml(rows: Rows): string {
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 6);
  const count = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const columns = Array.from(
    { length: count },
    (_, i) => `<col min="${i + 1}" max="${i + 1}" width="${Math.min(50, widthOf(i) + 2)}" customWidth="1"/>`,
  );
  const data = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`,
  );
  return `<worksheet ${MAIN}><cols>${columns.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`;
}

function relationsXml(type: string, targets: readonly string[]): string {
  const each = targets.map(
    (target, i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** The least that makes an XLSX workbook: named sheets of text and numbers. */
export function workbookOf(sheets: Readonly<Record<string, Rows>>): Uint8Array {
  const names = Object.keys(sheets);
  const paths = names.map((_, i) => `worksheets/sheet${i + 1}.xml`);
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>`,
    ...paths.map((path) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.worksheet+xml"/>`),
  ];
  const listed = names.map((name, i) => `<sheet name="${escaped(name)}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`);
  const parts = [
    ['[Content_Types].xml', `<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join('')}</Types>`],
    ['_rels/.rels', relationsXml('officeDocument', ['xl/workbook.xml'])],
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', relationsXml('worksheet', paths)],
    ...Object.values(sheets).map((rows, i) => [`xl/${paths[i]}`, sheetXml(rows)]),
  ];
  return zipSync(
    Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`)])),
  );
}
