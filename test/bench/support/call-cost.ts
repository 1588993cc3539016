/** What one call costs a Worker: warm, and as the first call of a process. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { miss, percentile, round } from "./figures.ts";

export type Calls<Input> = Record<string, (input: Input) => unknown>;

export const BUDGET_MS = 5;
export const quick: boolean = process.argv.includes("--quick");

/** The clock also counts other processes' turns, and CPU time the compiler's threads, so the lesser is the nearer. */
export function millisecondsFor(work: () => unknown): number {
  const used = process.cpuUsage();
  const began = performance.now();
  work();
  const elapsed = performance.now() - began;
  const { user, system } = process.cpuUsage(used);
  return Math.min(elapsed, (user + system) / 1000);
}

/** Runs this benchmark again in a new process, which answers through `asChild`. */
export function inNewProcess(task: unknown): number {
  return Number(execFileSync(process.execPath, [process.argv[1] ?? "", "--child"], { input: JSON.stringify(task) }));
}

export function asChild<Task>(perform: (task: Task) => number): void {
  if (process.argv[2] !== "--child") return;
  console.log(perform(JSON.parse(readFileSync(0, "utf8"))));
  process.exit();
}

/** Call it before anything else: the process that times a cold call ends here. */
export function reportCosts<Input>(title: string, calls: Calls<Input>, cases: Record<string, () => Input>): void {
  const time = (call: string, input: Input): number => millisecondsFor(() => calls[call]?.(input));
  asChild<[string, Input]>((task) => time(...task));
  const samples = quick ? 200 : 2000;
  const table: Record<string, Record<string, number>> = {};
  for (const [name, make] of Object.entries(cases)) {
    const row: Record<string, number> = {};
    for (const call of Object.keys(calls)) {
      const warm = Array.from({ length: samples }, () => time(call, make()));
      const cold = Array.from({ length: quick ? 1 : 5 }, () => inNewProcess([call, make()]));
      const figures = { p50: percentile(warm, 0.5), p99: percentile(warm, 0.99), cold: percentile(cold, 0.5) };
      for (const [figure, ms] of Object.entries(figures)) row[`${call} ${figure}`] = round(ms);
      if (figures.p99 > BUDGET_MS) miss(`${name}: p99 of a ${call} is over ${BUDGET_MS} ms`);
    }
    table[name] = row;
  }
  console.log(`${title}, in milliseconds (${samples} calls each)`);
  console.table(table);
}
