/** Flags: `--quick`, `--games N` for the number of classic fleets, and `--only cost`, `placing` or `strength`. */
import { parseArgs } from "node:util";
import type { BattleshipView } from "../../core/games/battleship/schemas.ts";
import { milliseconds } from "./battleship/clock.ts";
import { CALLS, type Call, reportCost } from "./battleship/cost.ts";
import { reportPlacing } from "./battleship/placing.ts";
import { reportStrength } from "./battleship/strength.ts";
import { asChild } from "./support/call-cost.ts";

asChild<[Call, BattleshipView]>(([call, view]) => milliseconds(() => CALLS[call](view)));

const { values } = parseArgs({
  strict: false,
  options: {
    quick: { type: "boolean" },
    games: { type: "string" },
    only: { type: "string" },
  },
});
const quick = values.quick === true;
const games = Number(values.games ?? (quick ? 1000 : 20_000));
const parts = {
  cost: () => reportCost(quick),
  placing: () => reportPlacing(quick),
  strength: () => reportStrength(games),
};
const chosen = Object.entries(parts).filter(([name]) => name === (values.only ?? name));

if (chosen.length === 0 || !Number.isInteger(games) || games < 40) {
  console.error("--only takes cost, placing or strength, and --games a whole number from 40 up.");
  process.exitCode = 2;
} else {
  for (const [, report] of chosen) report();
}
