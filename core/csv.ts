export type Cell = string | number | null | undefined;

/** Read as a number, an ID such as 00123 would lose its zeros, and a long one its last digits. */
const LOSES_DIGITS = /^(?:0\d+|\d{12,})$/;

/** A spreadsheet runs a cell that begins like a formula, and in some locales begins a cell at a semicolon. */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const inert = LOSES_DIGITS.test(value) ? `'${value}` : value.replace(/(^|;)(?=[\s"]*[-=+@－＝＋＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Text must be on one line. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

/** How to read each column from an item, by its heading. */
export type Columns<Item> = Record<string, (item: Item) => Cell>;

export function csvOfColumns<Item>(columns: Columns<Item>, items: readonly Item[]): string {
  return csvOf([Object.keys(columns), ...items.map((item) => Object.values(columns).map((read) => read(item)))]);
}
