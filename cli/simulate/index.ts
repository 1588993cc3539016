import { randomInt } from "node:crypto";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { toCsv, toJson } from "../../core/simulator/export.ts";
import { DEFAULT_STRATEGIES, NAMED_STRATEGIES, type NamedStrategy } from "../../core/simulator/named.ts";
import { FRESH_SEEDS, type Plan } from "../../core/simulator/plan.ts";
import { makePlan, readSettings, SETTING_NAMES } from "../../core/simulator/read-plan.ts";
import type { Report } from "../../core/simulator/report.ts";
import { simulate } from "../../core/simulator/simulate.ts";
import { formatStrategy, type Strategy } from "../../core/simulator/strategy.ts";
import { CommandError, parseArguments } from "../command-error.ts";
import { loadStrategy } from "./load.ts";
import { listStrategies, summarise } from "./summary.ts";
import { USAGE } from "./usage.ts";

const BAD_USAGE = 2;
const SWITCH = { type: "boolean" } as const;

interface Arguments {
  values: Record<string, string | boolean | undefined>;
  positionals: string[];
}

function flagOf(setting: string): string {
  return setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function readArguments(args: string[]): Arguments {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [flagOf(name), { type: "string" } as const]));
  const switches = {
    help: { ...SWITCH, short: "h" },
    list: SWITCH,
    all: SWITCH,
    show: SWITCH,
    json: SWITCH,
    csv: SWITCH,
  };
  const options = { ...settings, ...switches };
  return parseArguments({ args, allowPositionals: true, options }, 'Run "parlour simulate --help" for the options.');
}

async function readPlan({ values, positionals }: Arguments): Promise<Plan | Refusal> {
  const typed = Object.fromEntries(SETTING_NAMES.map((name) => [name, values[flagOf(name)]]));
  const settings = readSettings(typed, randomInt(FRESH_SEEDS));
  if ("faults" in settings) {
    const faults = Object.entries(settings.faults).map(([name, fault]) => `--${flagOf(name)}: ${fault}`);
    return refuse(faults.join("\n"));
  }
  const chosen: (NamedStrategy | Strategy)[] = values.all ? [...NAMED_STRATEGIES] : [];
  for (const name of positionals.length > 0 || values.all ? positionals : DEFAULT_STRATEGIES) {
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
  const parsed = readArguments(args);
  const { help, list, show, json, csv } = parsed.values;
  if (help) return USAGE;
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
