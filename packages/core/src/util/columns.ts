import stringWidth from 'string-width'

/** Formats rows as lines with aligned columns. Widths are in terminal cells, so a CJK character counts as two. */
export function formatColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = []
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell))
  }
  const padCell = (cell: string, column: number) => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell))
  return rows.map((row) => row.map(padCell).join('  ').trimEnd())
}
