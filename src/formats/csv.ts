import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Language } from '../language/language.ts';
import { plainText } from './plain-text.ts';

export type Cell = string | number | undefined;
export type Rows = readonly (readonly Cell[])[];

/** CSV as the language's spreadsheets expect it. A cell that would run as a formula gets an apostrophe. */
export function csvOf(language: Language, rows: Rows): string {
  return stringify(rows as Cell[][], {
    bom: true,
    delimiter: language === 'es' ? ';' : ',',
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
    escape_formulas: true,
    cast: {
      string: plainText,
      number: (value) => (language === 'es' ? String(value).replace('.', ',') : String(value)),
    },
  });
}
