import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "../../core/input/text.ts";
import { CommandError } from "../command-error.ts";
import { harmless } from "../output.ts";
import { readArguments } from "./arguments.ts";
import { Contest } from "./contest.ts";
import { newBot } from "./new-bot.ts";
import { prepareFolder, REPORT_FILES } from "./out-folder.ts";
import type { Plan } from "./plan.ts";
import { duration, showProgress } from "./progress.ts";
import { type Report, reportOf } from "./report/build.ts";
import { csvOfReport } from "./report/csv.ts";
import { pageOf } from "./report/page.ts";
import { tableOf } from "./report/table.ts";
import { amount } from "./report/wording.ts";

const FORMATS = {
  table: (report: Report): string => harmless(tableOf(report)),
  json: (report: Report): string => `${JSON.stringify(report, null, 2)}\n`,
  csv: csvOfReport,
};

function note(text: string): void {
  console.error(harmless(text));
}

function writing(out: string, exitCode: number, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new CommandError(
      `--out: ${quote(out)} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
      exitCode,
    );
  }
}

function saveReport(out: string, report: Report): void {
  writeFileSync(join(out, REPORT_FILES.json), FORMATS.json(report));
  // Without a byte-order mark, Excel garbles the accents in names.
  writeFileSync(join(out, REPORT_FILES.csv), `\ufeff${FORMATS.csv(report)}`);
  writeFileSync(join(out, REPORT_FILES.html), pageOf(report));
}

async function play(plan: Plan): Promise<Contest> {
  const total = plan.pairings.length * plan.games;
  const contest = new Contest(plan);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => contest.stop());
  note(
    `Playing ${amount(total, "match", "matches")} with seed ${plan.seed}. Ctrl-C stops, and reports what was played.`,
  );
  const began = performance.now();
  const hideProgress = showProgress(total, () => contest.decided);
  await contest.play();
  hideProgress();
  note(`${contest.stopped ? "Stopped after" : "That took"} ${duration((performance.now() - began) / 1000)}.\n`);
  return contest;
}

export async function run(args: string[]): Promise<number> {
  const request = args[0] === "new" ? newBot(args.slice(1)) : readArguments(args);
  if (typeof request === "string") {
    console.log(harmless(request));
    return 0;
  }
  const { plan, skipped, format } = request;
  const { out } = plan;
  if (out !== null) writing(out, 2, () => prepareFolder(out, plan.entrants));
  for (const reason of skipped) note(`Left out: ${reason}.`);

  const { scoreboard, stopped } = await play(plan);
  const report = reportOf(plan, scoreboard, skipped);
  // First, as a reader that closes the pipe ends the command.
  try {
    if (out !== null) writing(out, 1, () => saveReport(out, report));
  } finally {
    process.stdout.write(FORMATS[format](report));
  }
  if (stopped?.fault) throw new CommandError(`\nThe contest could not go on: ${stopped.fault}.`);
  if (out !== null) note(`\nThe report is ${join(out, REPORT_FILES.html)}.`);
  return 0;
}
