import { chanceAt } from "../../../core/fair/chance.ts";
import { randomFromNumber } from "../../../core/fair/random.ts";
import { battleship } from "../../../core/games/battleship/index.ts";
import { choose } from "../../../core/games/battleship/opponent.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import type { BattleshipState } from "../../../core/games/battleship/rules.ts";
import type { BattleshipOptions, BattleshipView } from "../../../core/games/battleship/schemas.ts";
import type { Level } from "../../../core/games/game.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { BUDGET_MS, inNewProcess } from "../support/call-cost.ts";
import { miss, percentile, rounded } from "../support/figures.ts";
import { milliseconds } from "./clock.ts";

const random = randomFromNumber(1);
const twenty = (length: (ship: number) => number) => ({
  rows: 26,
  columns: 26,
  ships: Array.from({ length: 20 }, (_, ship) => length(ship)),
});

const GAMES = {
  classic: {},
  pocket: { rows: 4, columns: 4, ships: 1 },
  "26 by 26, 20 of 3": twenty(() => 3),
  "26 by 26, 2 to 6": twenty((ship) => 2 + (ship % 5)),
  "26 by 26, 2 to 6, apart": { ...twenty((ship) => 2 + (ship % 5)), touching: false },
  "26 by 26, 1 to 20": twenty((ship) => 1 + ship),
  "26 by 26, 7 to 26": twenty((ship) => 7 + ship),
  "26 by 26, 20 of 26": twenty(() => 26),
};

export const CALLS = {
  move: (view: BattleshipView): unknown => choose(view, "expert", random),
  hint: (view: BattleshipView): unknown => battleship.coach.hint(view, random),
};
export type Call = keyof typeof CALLS;

function placed(options: BattleshipOptions): BattleshipState {
  return { ...battleship.start(options), fleets: [randomFleet(options, random), randomFleet(options, random)] };
}

/** All that the game does for one of the computer's shots. */
function shoot(state: BattleshipState, level: Level): BattleshipState {
  const move = choose(battleship.view(state, state.turn, false), level, random);
  const played = battleship.play(state, state.turn, move, chanceAt("", "", 0));
  if (isRefusal(played)) throw new Error(played.refused);
  return played.state;
}

/** Whole matches, until there have been at least so many turns. With `extraShot`, a turn is a run of shots. */
function eachTurn(
  options: BattleshipOptions,
  level: Level,
  turns: number,
  visit: (state: BattleshipState, ms: number) => void,
): void {
  for (let left = turns; left > 0; ) {
    for (let state = placed(options); state.winner === null; left--) {
      const before = state;
      const ms = milliseconds(() => {
        while (state.turn === before.turn && state.winner === null) state = shoot(state, level);
      });
      visit(before, ms);
    }
  }
}

/** Moves are timed on the expert's own games. Hints are timed on random play too, whose scattered hits cost most. */
function expertCost(options: BattleshipOptions, samples: number, colds: number): Record<string, number> {
  const figures: Record<string, number> = {};
  for (const [call, levels] of [
    ["move", ["expert"]],
    ["hint", ["expert", "easy"]],
  ] as const) {
    const states: BattleshipState[] = [];
    for (const level of levels) eachTurn(options, level, samples, (state) => states.push(state));
    const viewOf = (state: BattleshipState): BattleshipView => battleship.view(state, state.turn, false);
    const times = states.map((state) => milliseconds(CALLS[call].bind(null, viewOf(state))));
    const spaced = Array.from({ length: colds }, (_, at) => states[Math.floor((at * states.length) / colds)]);
    const cold = spaced.map((state) => inNewProcess([call, viewOf(state)]));
    figures[`${call} p50`] = percentile(times, 0.5);
    figures[`${call} p99`] = percentile(times, 0.99);
    figures[`${call} cold`] = percentile(cold, 0.5);
    figures[`${call} cold max`] = percentile(cold, 1);
  }
  return figures;
}

function turnCost(options: BattleshipOptions, samples: number): Record<string, number> {
  const timed = (level: Level, extraShot: boolean): number[] => {
    const times: number[] = [];
    eachTurn({ ...options, extraShot }, level, samples, (_, ms) => times.push(ms));
    return times;
  };
  const runs = timed("expert", true);
  return {
    "easy p99": percentile(timed("easy", false), 0.99),
    "medium p99": percentile(timed("medium", false), 0.99),
    "expert p99": percentile(timed("expert", false), 0.99),
    "extraShot p99": percentile(runs, 0.99),
    "extraShot max": percentile(runs, 1),
  };
}

export function reportCost(quick: boolean): void {
  const samples = quick ? 500 : 2000;
  const [calls, turns] = [{}, {}];
  for (const [name, settings] of Object.entries(GAMES)) {
    const options = battleship.options.parse(settings);
    calls[name] = rounded(expertCost(options, samples, quick ? 3 : 9));
    turns[name] = rounded(turnCost(options, samples));
    for (const call of Object.keys(CALLS)) {
      if (calls[name][`${call} p99`] > BUDGET_MS) miss(`${name}: p99 of a ${call} is over ${BUDGET_MS} ms`);
    }
  }
  console.log("Milliseconds for an expert move and a hint. Cold is the first call in a new process: median and worst.");
  console.table(calls);
  console.log(
    "Milliseconds for the computer's whole turn: view, choice and rules. With extraShot, the expert's run of shots.",
  );
  console.table(turns);
}
