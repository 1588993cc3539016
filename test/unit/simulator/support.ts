import { THROWS, throwOf } from "../../../core/games/craps-table/dice.ts";
import { makePlan, readSettings } from "../../../core/simulator/read-plan.ts";
import { findNamed, strategySchema } from "../../../core/simulator/read-strategy.ts";
import { Session } from "../../../core/simulator/session.ts";
import { loaded } from "../craps-table/support.ts";

/** Each choice is the id of a named strategy, or a list of rules. */
export function planOf(choices, settings = {}) {
  const typed = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value)]));
  const chosen = choices.map((bets) =>
    typeof bets === "string" ? findNamed(bets) : strategySchema.parse({ format: 1, name: "Mine", bets }),
  );
  return makePlan(readSettings(typed, 1), chosen);
}

export function sessionOf(choice, settings = {}) {
  const plan = planOf([choice], settings);
  return new Session(plan.strategies[0], plan.settings);
}

export function scripted(...totals: number[]) {
  return {
    below() {
      if (totals.length === 0) throw new Error("The session rolled more dice than the script has.");
      const { die } = loaded(totals.shift());
      return THROWS.indexOf(throwOf(die(), die()));
    },
  };
}
