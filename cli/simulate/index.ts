import { randomInt } from "node:crypto";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { toCsv, toJson } from "../../core/simulator/export.ts";
import { DEFAULT_STRATEGIES, NAMED_STRATEGIES, type NamedStrategy } from "../../core/simulator/named.ts";
import { FRESH_SEEDS, type Plan } from "../../core/simulator/plan.ts";
import { makePlan, readSettings, SETTING_NAMES } from "../../core/simulator/read-plan.ts";
import type { Report } from "../../core/simulator/report.ts";
import { simulate } from "../../core/simulator/simulate.ts";
import { formatStrategy, type Strategy } from "../../core/simulator/strategy.ts";
import { CommandError } from "../command-error.ts";
import { type CommandLine, flagNameOf, helpFor, readCommandLine } from "../command-line.ts";
import { loadStrategy } from "./load.ts";
import { listStrategies, summarise } from "./summary.ts";
import { SYNTAX } from "./syntax.ts";

const BAD_USAGE = 2;

async function readPlan({ flags, words }: CommandLine): Promise<Plan | Refusal> {
  const typed = Object.fromEntries(SETTING_NAMES.map((name) => [name, flags[flagNameOf(name)]]));
  const settings = readSettings(typed, randomInt(FRESH_SEEDS));
  if ("faults" in settings) {
    const faults = Object.entries(settings.faults).map(([name, fault]) => `--${flagNameOf(name)}: ${fault}`);
    return refuse(faults.join("\n"));
  }
  const chosen: (NamedStrategy | Strategy)[] = flags.all ? [...NAMED_STRATEGIES] : [];
  for (const name of words.length > 0 || flags.all ? words : DEFAULT_STRATEGIES) {
    const strategy = await loadStrategy(name);
    if (isRefusal(strategy)) return strategy;
    chosen.push(strategy);
  }
  return makePlan(settings, chosen);
}

function simulateWithProgress(plan: Plan): Report {
  if (!process.stderr.isTTY) return simulate(plan);
  const report = simulate(plan, (done) => process.stderr.write(`\rRolling: ${Math.floor(100 * done)}%`));
  process.stderr.write(`\r${" ".repeat("Rolling: 100%".length)}\r`);
  return report;
}

async function answer(args: string[]): Promise<string | Refusal> {
  const parsed = readCommandLine(args, SYNTAX);
  const { list, show, json, csv } = parsed.flags;
  if (parsed.wantsHelp) return `${helpFor(SYNTAX)}\n`;
  if (list) return listStrategies();
  if (json && csv) return refuse("Choose --json or --csv, not both.");
  const plan = await readPlan(parsed);
  if (isRefusal(plan)) return plan;
  if (show) {
    const [strategy, another] = plan.strategies;
    return strategy && !another ? formatStrategy(strategy) : refuse('Name one strategy, as in "--show iron-cross".');
  }
  return (json ? toJson : csv ? toCsv : summarise)(simulateWithProgress(plan));
}

export async function run(args: string[]): Promise<number> {
  const output = await answer(args);
  if (isRefusal(output)) throw new CommandError(output.refused, BAD_USAGE);
  process.stdout.write(output);
  return 0;
}
