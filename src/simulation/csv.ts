import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Cell } from './report.ts';

export function csvText(rows: Cell[][]): string {
  return stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows' });
}
