import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runTool } from "../../../scripts/tools.ts";
import { scratchFolder } from "../../support/server.ts";
import { round } from "../support/figures.ts";

export function bundleSize() {
  const bundle = readFileSync("dist/server/index.js");
  return { bytes: bundle.length, gzipped: gzipSync(bundle).length };
}

/** The busy time in wrangler's own profile of the Worker's start-up. */
export function startUpMilliseconds() {
  const outfile = join(scratchFolder(), "start.cpuprofile");
  const { status, stderr } = runTool("wrangler", ["check", "startup", "--outfile", outfile]);
  if (status !== 0) throw new Error(stderr);
  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(outfile, "utf8"));
  const idle = nodes.find(({ callFrame }) => callFrame.functionName === "(idle)")?.id;
  return round(timeDeltas.reduce((sum, delta, at) => sum + (samples[at] === idle ? 0 : delta), 0) / 1000, 0);
}

/** Resident megabytes of the server's processes, summed by program. */
export function residentMegabytes(group) {
  const sums = {};
  for (const line of execFileSync("ps", ["-A", "-o", "pgid=,rss=,comm="], { encoding: "utf8" }).split("\n")) {
    const [pgid, kilobytes, program] = line.trim().split(/\s+/);
    if (Number(pgid) === group) sums[program] = (sums[program] ?? 0) + Math.round(kilobytes / 1024);
  }
  return sums;
}
