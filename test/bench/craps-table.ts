import { chanceAt } from "../../core/fair/chance.ts";
import { hint } from "../../core/games/craps-table/coach.ts";
import { crapsTable } from "../../core/games/craps-table/index.ts";
import { view } from "../../core/games/craps-table/rules.ts";
import type { Voice } from "../../core/games/game.ts";
import { isRefusal } from "../../core/refusal.ts";
import { matchOf, type Turn } from "./craps-table/tables.ts";
import { millisecondsFor, quick, reportCosts } from "./support/call-cost.ts";
import { miss, percentile, round } from "./support/figures.ts";

const SEED = "00".repeat(32);
const VOICE: Voice = { reader: 0, computer: null, subject: () => "You", possessive: () => "Your" };
const USUAL_BETS = ["pass", "odds", "place 6", "place 8", "field"];
let ply = 0;

/** All that the game does for a request, from stored text to the answer's. */
function move({ state: stored, move: text }: Turn): string {
  const state = JSON.parse(stored);
  const commands = crapsTable.parseMove(text, state);
  if (isRefusal(commands)) throw new Error(commands.refused);
  const played = crapsTable.play(state, 0, commands, chanceAt(SEED, "", ply++));
  if (isRefusal(played)) throw new Error(played.refused);
  const events = played.events.map((event) => ({ ...event, text: crapsTable.narrate(event, VOICE) }));
  return JSON.stringify([crapsTable.formatMove(commands, state), played.state, view(played.state), events]);
}

function reportLongMatch(): void {
  const length = quick ? 2000 : 10_000;
  const turns = Array.from({ length }, matchOf());
  const table = [0, length - 500].map((first) => {
    const stretch = turns.slice(first, first + 500);
    const times = stretch.map((turn) => millisecondsFor(() => move(turn)));
    return {
      moves: `${first + 1} to ${first + 500}`,
      "median ms": round(percentile(times, 0.5)),
      "most bytes of state": Math.max(...stretch.map(({ state }) => state.length)),
    };
  });
  console.log("The start and the end of a long match with every bet up");
  console.table(table);
  const [early = 0, late = 0] = table.map((row) => row["most bytes of state"]);
  if (late > 1.25 * early) miss("the state grows with the match");
}

reportCosts<Turn>(
  "A move and a hint at the table",
  { move, hint: ({ state }) => JSON.stringify(hint(view(JSON.parse(state)))) },
  { "five usual bets": matchOf(USUAL_BETS), "every bet": matchOf() },
);
reportLongMatch();
