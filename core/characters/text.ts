import type { Character, CodeFields, RawTable, Totals } from "../contract/character.ts";

/** "30 (speed, flight)" */
export function powerText({ power, powers }: Pick<CodeFields, "power" | "powers">): string {
  return `${power} (${powers.length > 0 ? powers.join(", ") : "no powers"})`;
}

function attributeLines(fields: CodeFields): string[] {
  return [
    `Kind:       ${fields.kind}`,
    `Health:     ${fields.health}`,
    `Legs:       ${fields.legs}`,
    `Power:      ${powerText(fields)}`,
    `Student ID: ${fields.studentId}`,
    `Code:       ${fields.code}`,
  ];
}

export function characterText(character: Character): string {
  return [`${character.slot}. ${character.name}`, ...attributeLines(character).map((line) => `   ${line}`)].join("\n");
}

export function listText(characters: readonly Character[]): string {
  return characters.map(characterText).join("\n\n");
}

/** Right-aligned columns under their names. */
export function rawText({ columns, rows }: RawTable): string {
  const lines = [columns, ...rows].map((row) => row.map(String));
  const widths = columns.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  return lines.map((line) => line.map((cell, column) => cell.padStart(widths[column] ?? 0)).join("  ")).join("\n");
}

export function totalsText({ characters, legs, power }: Totals): string {
  return `Characters: ${characters}\nTotal legs: ${legs}\nTotal power: ${power}`;
}

export function codeText(fields: CodeFields): string {
  return [`Slot:       ${fields.slot}`, ...attributeLines(fields)].join("\n");
}
