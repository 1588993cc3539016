import { randomFromNumber } from "../../core/fair/random.ts";
import { nim } from "../../core/games/nim/index.ts";
import { choose } from "../../core/games/nim/opponent.ts";
import type { NimView } from "../../core/games/nim/schemas.ts";
import { type Player, winRate } from "./nim/strength.ts";
import { WORST_CASES } from "./nim/worst-cases.ts";
import { quick, reportCosts } from "./support/call-cost.ts";
import { miss } from "./support/figures.ts";

const random = randomFromNumber(1);

/** Each pairing, with the least share of games that the first must win on every preset. */
const PAIRINGS: [Player, Player, number][] = [
  ["expert", "easy", 0.9],
  ["expert", "medium", 0.6],
  ["medium", "easy", 0.75],
  ["newcomer", "easy", 0.6],
  ["newcomer", "medium", 0],
  ["careful", "medium", 0.2],
];

function reportStrength(): void {
  const games = quick ? 1000 : 20_000;
  const table: Record<string, Record<string, number>> = {};
  for (const { id, options } of nim.presets) {
    const row: Record<string, number> = {};
    for (const [player, rival, least] of PAIRINGS) {
      const rate = winRate(options, player, rival, games);
      row[`${player} v ${rival}`] = Math.round(100 * rate);
      if (rate < least) miss(`${id}: ${player} beats ${rival} in under ${100 * least}% of games`);
    }
    table[id] = row;
  }
  console.log(`Percent of ${games} games won, each side moving first in half`);
  console.table(table);
}

reportCosts<NimView>(
  "An expert move and a hint on piles of 1,000 digits",
  {
    move: (view) => nim.formatMove(choose(view, "expert", random), view),
    hint: (view) => nim.coach.hint(view, random),
  },
  Object.fromEntries(Object.entries(WORST_CASES).map(([name, make]) => [name, () => make(random)])),
);
reportStrength();
