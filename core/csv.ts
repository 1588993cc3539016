export type Cell = string | number | null | undefined;

/** A spreadsheet runs a cell that begins like a formula, and in some locales begins a cell at a semicolon. */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const inert = value.replace(/(^|;)(?=[\s"]*[-=+@－＝＋＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Text must be on one line. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
