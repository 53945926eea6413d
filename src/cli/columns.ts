/** Rows as aligned lines. A cell that is a number stands to the right. */
export function columns(rows: readonly (readonly (string | number)[])[], indent = ''): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => String(row[column] ?? '').length)));
  const aligned = (cell: string | number, column: number): string =>
    typeof cell === 'number' ? String(cell).padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => indent + row.map(aligned).join('  ').trimEnd());
}
