import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { randomFromNumber } from "../../functions/fair/random.ts";
import { nim } from "../../functions/games/nim/index.ts";
import { choose } from "../../functions/games/nim/opponent.ts";
import type { NimView } from "../../functions/games/nim/position.ts";
import { type Player, winRate } from "./nim/strength.ts";
import { WORST_CASES } from "./nim/worst-cases.ts";

const BUDGET_MS = 5;
const quick = process.argv.includes("--quick");
const random = randomFromNumber(1);

const CALLS = {
  move: (view: NimView): unknown => nim.formatMove(choose(view, "expert", random), view),
  hint: (view: NimView): unknown => nim.coach.hint(view, random),
};
type Call = keyof typeof CALLS;

/** Each pairing, with the least share of games that the first must win on every preset. */
const PAIRINGS: [Player, Player, number][] = [
  ["expert", "easy", 0.9],
  ["expert", "medium", 0.6],
  ["medium", "easy", 0.75],
  ["newcomer", "easy", 0.6],
  ["newcomer", "medium", 0],
  ["careful", "medium", 0.2],
];

function miss(what: string): void {
  console.error(`Missed: ${what}`);
  process.exitCode = 1;
}

function time(call: Call, view: NimView): number {
  const began = performance.now();
  CALLS[call](view);
  return performance.now() - began;
}

function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;
}

function timeCold(call: Call, view: NimView): number {
  const args = [process.argv[1] ?? "", "--cold", call];
  const run = (): number => Number(execFileSync(process.execPath, args, { input: JSON.stringify(view) }));
  return percentile(Array.from({ length: quick ? 1 : 5 }, run), 0.5);
}

function reportCost(): void {
  const samples = quick ? 200 : 2000;
  const table: Record<string, Record<string, number>> = {};
  for (const [name, make] of Object.entries(WORST_CASES)) {
    const row: Record<string, number> = {};
    for (const call of ["move", "hint"] as const) {
      const times = Array.from({ length: samples }, () => time(call, make(random)));
      const figures = { p50: percentile(times, 0.5), p99: percentile(times, 0.99), cold: timeCold(call, make(random)) };
      for (const [figure, ms] of Object.entries(figures)) row[`${call} ${figure}`] = Number(ms.toFixed(2));
      if (figures.p99 > BUDGET_MS) miss(`${name}: p99 of a ${call} is over ${BUDGET_MS} ms`);
    }
    table[name] = row;
  }
  console.log(`Milliseconds for an expert move and a hint, on piles of 1,000 digits (${samples} calls each)`);
  console.table(table);
}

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

if (process.argv[2] === "--cold") {
  const ms = time(process.argv[3] as Call, JSON.parse(readFileSync(0, "utf8")));
  console.log(ms);
} else {
  reportCost();
  reportStrength();
}
