/** The size of a paste or a file. */
export const MOST_IMPORT_MB = 5;
/** What the files inside a workbook may add up to. */
export const MOST_UNPACKED_MB = 50;
/** Blocks, rows or records in one import, good or bad. */
export const MOST_CREATURES = 10_000;
/** Rows times columns, in one sheet. */
export const MOST_CELLS = 2_000_000;
