import { type Problem, problem } from '../../formats/problem.ts';
import type { Text, Values } from '../../language/language.ts';
import { withoutColours } from '../prose/clean.ts';
import { inchesOf } from '../prose/distance.ts';
import { clipped, fold } from '../prose/text.ts';
import { COLUMNS, type Column, keyOf } from './columns.ts';
import { SHEET } from './texts.ts';

export type Header = ReadonlyMap<Column, { readonly index: number; readonly title: string }>;

const TIDY = /^(?:\w[!-~]*(?: [!-~]+)*)?$/;
/** What a formula leaves: 5.000000000000001. */
const ALMOST_ROUND = /^-?\d+[.,]\d{0,2}(?:0{9}|9{9})\d{0,6}$/;
const BLANK = /^(?:[-—–]{0,3}|n\/?[ad]|#n\/[ad]|none|null|nan|ningun[oa]s?)$/i;
/** Copied from a stat block: "12 (leather)", "11 (2d8+2)". A second figure is not passed over. */
const GLOSS = /(?<=\d) ?\((?:[^\d()]{1,40}|\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?)\)$/;
const INCHES = /(?:"|”|″|\b(?:in|inch|inches|pulg|pulgadas?))\.?\)?$/;
const OTHER_UNIT = /(?<![a-z])(ft|feet|pies|m|metros|metres|meters|squares|casillas)\.?\)?$|'$/;

/** A cell as it was typed, without the apostrophe that keeps a spreadsheet from running it. */
export function tidyCell(cell: string): string {
  if (ALMOST_ROUND.test(cell)) return String(Number(Number(cell.replace(',', '.')).toPrecision(12)));
  if (TIDY.test(cell)) return cell;
  const text = withoutColours(cell)
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
  return text.replace(/^'(?=[-=+@＝＋－＠\d])/, '').replace(/^="([^"]*)"$/, '$1');
}

/** One row, read by column. What cannot be read is gathered in `problems`. */
export class Cells {
  readonly problems: Problem[] = [];

  constructor(
    private readonly header: Header,
    private readonly cells: readonly string[],
  ) {}

  private get isSpanish(): boolean {
    return [...this.header].some(
      ([column, { title }]) => keyOf(title) === keyOf(COLUMNS[column].es) && COLUMNS[column].es !== COLUMNS[column].en,
    );
  }

  typed(column: Column): string {
    const index = this.header.get(column)?.index;
    return index === undefined ? '' : (this.cells[index] ?? '');
  }

  title(column: Column): string {
    return this.header.get(column)?.title ?? column;
  }

  /** Undefined if the cell is empty, or holds a dash or “n/a”. */
  text(column: Column): string | undefined {
    const text = this.typed(column);
    return BLANK.test(text) ? undefined : text;
  }

  fault(column: Column, text: Text, values: Values = {}): undefined {
    const found = clipped(this.typed(column), 40);
    this.problems.push(problem(text, { column: this.title(column), found, ...values }));
    return undefined;
  }

  /** A whole number, which a spreadsheet may have written as 12.0, 12,00 or 1,200. */
  whole(column: Column): number | undefined {
    const text = this.text(column)?.replace(/[−–]/, '-').replace(GLOSS, '');
    if (text === undefined) return undefined;
    const scientific = /^\d(?:[.,]\d+)?e\+\d\d?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
    if (Number.isInteger(scientific)) return scientific;
    const bare = text.replace(/[.,]0{1,2}$/, '');
    // "1.000" is a thousand under a Spanish heading, but may be one under an English one.
    const decimal = this.isSpanish ? ',' : '.';
    const isGrouped =
      /^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})?$/.test(bare) && (bare !== text || !bare.endsWith(`${decimal}000`));
    const plain = isGrouped ? bare.replace(/[,. '’]/g, '') : bare;
    return /^[+-]?\d{1,9}$/.test(plain) ? Number(plain) : this.fault(column, SHEET.notWhole);
  }

  /** Inches, unless the cell or its heading names another unit. */
  inches(column: Column): number | undefined {
    const text = fold(this.text(column) ?? '');
    if (!text) return undefined;
    const [, figures, unit = ''] = /^(\d{1,4}(?:[.,]\d{1,2})?) ?(\D{0,12})$/.exec(text) ?? [];
    const named = unit || fold(this.header.get(column)?.title ?? '');
    const other = OTHER_UNIT.exec(named);
    if (figures === undefined || (unit && !other && !INCHES.test(unit))) return this.fault(column, SHEET.notLength);
    return other ? inchesOf(`${figures} ${other[1] ?? 'ft'}`) : Number(figures.replace(',', '.'));
  }

  /** Several of some values, each known by several words. */
  choices<T>(column: Column, options: readonly (readonly [T, string])[]): T[] | undefined {
    const items = this.text(column)
      ?.split(/[,;/]| (?:and|y|e) /, 50)
      .filter((item) => item.trim());
    const found = items?.map((item) => optionNamed(item, options));
    if (!found?.includes(undefined)) return found?.filter((each) => each !== undefined);
    return this.fault(column, SHEET.notOneOf, { options: shown(options) });
  }

  /** One of some values, each known by several words. */
  choice<T>(column: Column, options: readonly (readonly [T, string])[]): T | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    return optionNamed(text, options) ?? this.fault(column, SHEET.notOneOf, { options: shown(options) });
  }
}

function optionNamed<T>(text: string, options: readonly (readonly [T, string])[]): T | undefined {
  return options.find(([, names]) => names.split('|').map(keyOf).includes(keyOf(text)))?.[0];
}

function shown(options: readonly (readonly [unknown, string])[]): string {
  return options.map(([, names]) => names.split('|', 2).join('/')).join(', ');
}
