/** Rows of a table as lines of text, numbers flush right. */
export function columns(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  const isNumeric: boolean[] = [];
  for (const row of rows) {
    row.forEach((cell, index) => {
      widths[index] = Math.max(widths[index] ?? 0, `${cell}`.length);
      isNumeric[index] ||= typeof cell === "number";
    });
  }
  const pad = (cell: string | number, index: number): string =>
    isNumeric[index] ? `${cell}`.padStart(widths[index] ?? 0) : `${cell}`.padEnd(widths[index] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
