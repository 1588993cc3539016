import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { PARLOUR, scratchFolder } from "../support/server.ts";
import { launch } from "./play-support.ts";

export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

/** A bot in JavaScript. `body` runs for each line, with `turn`, `move` (the first legal one) and `say`. */
export const bot = (body = "say(move)", before = "") => `const fs = require("fs");
const say = (text, end = "\\n") => fs.writeSync(1, text + end);
${before}
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const turn = JSON.parse(line), [move] = turn.legal;
  ${body};
});
`;

/** One that keeps every line that it is sent in NAME.lines. */
export const witness = (name, body = "say(move)") => bot(`fs.appendFileSync("${name}.lines", line + "\\n"); ${body}`);

/** A folder with these files, and the command to run in it. */
export function classroom(files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const start = (line, ...more) =>
    launch(process.execPath, [PARLOUR, "arena", ...line.split(" ").filter(Boolean), ...more], { cwd });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    start,
    read,
    turns: (name) =>
      read(`${name}.lines`)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    run: (line, ...more) => start(line, ...more).done,
    async report(line, ...more) {
      const { status, stdout, stderr } = await start(line, ...more, "--json").done;
      expect(status, stderr).toBe(0);
      const report = JSON.parse(stdout);
      return { ...report, of: Object.fromEntries(report.standings.map((row) => [row.name, row])) };
    },
  };
}

export const NO_FAULTS = { timeout: 0, crash: 0, illegal: 0 };
