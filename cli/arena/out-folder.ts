/** The folder that --out names. */
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Entrant, Plan } from "./plan.ts";
import type { Fixture } from "./schedule.ts";

const LONGEST_LOG = 1024 * 1024;
const LOG_HEADING = "Standard error and faults, from parlour arena. It stops at 1 MiB.\n";
const RECORD_NAME = /^match-\d+-.+\.json$/;

export const REPORT_FILES = { json: "results.json", csv: "results.csv", html: "report.html" } as const;

export function recordPath({ entrants, pairings, games }: Plan, { number, seats }: Fixture): string {
  const padded = String(number).padStart(String(pairings.length * games).length, "0");
  return `records/match-${padded}-${seats.map((entrant) => entrants[entrant]?.slug).join("-v-")}.json`;
}

function logPath({ slug }: Entrant): string {
  return `logs/${slug}.log`;
}

/** Removes what an earlier contest wrote there, so that the two do not mix, and nothing else. */
export function prepareFolder(out: string, entrants: readonly Entrant[]): void {
  const isOurs = {
    records: (file: string): boolean => RECORD_NAME.test(file),
    logs: (file: string): boolean =>
      file.endsWith(".log") && readFileSync(join(out, "logs", file), "utf8").startsWith(LOG_HEADING),
  };
  for (const [folder, wrote] of Object.entries(isOurs)) {
    mkdirSync(join(out, folder), { recursive: true });
    for (const file of readdirSync(join(out, folder)).filter(wrote)) rmSync(join(out, folder, file));
  }
  for (const file of Object.values(REPORT_FILES)) rmSync(join(out, file), { force: true });
  for (const entrant of entrants)
    if (typeof entrant.plays !== "string") writeFileSync(join(out, logPath(entrant)), LOG_HEADING);
}

export function saveRecord(plan: Plan, fixture: Fixture, record: string): void {
  if (plan.out !== null) writeFileSync(join(plan.out, recordPath(plan, fixture)), record);
}

export function appendLog({ out, entrants }: Plan, entrant: number, text: string): void {
  if (out === null) return;
  const file = join(out, logPath(entrants[entrant] as Entrant));
  const room = LONGEST_LOG - statSync(file).size;
  if (room > 0) appendFileSync(file, Buffer.from(`${text.trimEnd()}\n`).subarray(0, room));
}
