import { randomFromNumber } from "../../../core/fair/random.ts";
import { BETS } from "../../../core/games/craps-table/bets.ts";
import { type Command, obey } from "../../../core/games/craps-table/commands.ts";
import type { BetCommand } from "../../../core/games/craps-table/hint-schema.ts";
import { DEFAULT_OPTIONS, MAX_BANKROLL } from "../../../core/games/craps-table/house.ts";
import { formatMove } from "../../../core/games/craps-table/notation.ts";
import { play, start } from "../../../core/games/craps-table/rules.ts";
import { type TableState, tableOf } from "../../../core/games/craps-table/state.ts";
import { isRefusal } from "../../../core/refusal.ts";

/** A table with its bets up, as it is stored, and a move that raises each of them that is open and rolls. */
export interface Turn {
  state: string;
  move: string;
}

/** In cents. Most bets round badly on it, which gives the coach the most to say. */
const STAKE = 701;
const random = randomFromNumber(1);
const dice = { die: (): number => 1 + random.below(6) };

function accepted(state: TableState, names: readonly string[]): BetCommand[] {
  const table = tableOf(state);
  const commands = names.map((bet): BetCommand => ({ verb: "bet", bet, amount: STAKE }));
  return commands.filter((command) => !isRefusal(obey(table, command)));
}

function after(state: TableState, commands: readonly Command[]): TableState {
  const played = play(state, commands, dice);
  if (isRefusal(played)) throw new Error(played.refused);
  return played.state;
}

/** One long match in which these bets are kept up. Each call gives its next turn. */
export function matchOf(names: readonly string[] = BETS.map(({ name }) => name)): () => Turn {
  let state = start({ ...DEFAULT_OPTIONS, bankroll: MAX_BANKROLL, commission: "upfront" });
  return () => {
    const ready = after(state, accepted(state, names));
    state = after(ready, [{ verb: "roll" }]);
    return { state: JSON.stringify(ready), move: formatMove([...accepted(ready, names), { verb: "roll" }]) };
  };
}
