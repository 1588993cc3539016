/** Three rows of pips for each face, from 1. */
const FACES = ["   | o |   ", "o  |   |  o", "o  | o |  o", "o o|   |o o", "o o| o |o o", "o o|o o|o o"];

function drawDie(face: number): string[] {
  const rows = (FACES[face - 1] ?? "   | ? |   ").split("|").map((row) => [...row.replaceAll("o", "●")].join(" "));
  return ["╭───────╮", ...rows.map((row) => `│ ${row} │`), "╰───────╯"];
}

export function drawDice([first, second]: readonly [number, number]): string {
  const right = drawDie(second);
  return drawDie(first)
    .map((row, at) => `  ${row} ${right[at]}`)
    .join("\n");
}
