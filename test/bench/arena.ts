/** The arena's speed and memory, through the built command. `--quick` is a short run, and `--only` takes a part's name. */
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { bareLoop } from "./arena/bare-loop.ts";
import { peakMemory } from "./arena/memory.ts";
import { miss, percentile, round } from "./support/figures.ts";

const BOT = `import json, random, sys

for line in sys.stdin:
    turn = json.loads(line)
    print(random.choice(turn["legal"]), flush=True)
`;

const { values } = parseArgs({ strict: false, options: { quick: { type: "boolean" }, only: { type: "string" } } });
const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
const command = resolve("dist/cli/main.js");
// Every process that Node starts would read these.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.PYTHONUNBUFFERED;

function arena(...args) {
  return promisify(execFile)(process.execPath, [command, "arena", ...args.map(String), "--seed", "1", "--csv"], {
    cwd: folder,
  });
}

async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function speed() {
  const [games, rounds] = values.quick ? [100, 1] : [1000, 3];
  const taps = ["a", "b"].map((name) => `${name}=tee -a ${name}.lines | "${python}" ${name}.py`);
  await arena("battleship", ...taps, "--games", games, "--jobs", 1);
  const lines = ["a", "b"].map((name) => readFileSync(join(folder, `${name}.lines`), "utf8").split(/(?<=\n)/));
  const moves = lines.flat().length;
  const runs = { bare: [], one: [], two: [] };
  for (let run = 0; run < rounds; run++) {
    runs.bare.push(await seconds(() => bareLoop(python, join(folder, "a.py"), lines)));
    runs.one.push(await seconds(() => arena("battleship", "a.py", "b.py", "--games", games, "--jobs", 1)));
    runs.two.push(await seconds(() => arena("battleship", "a.py", "b.py", "--games", games, "--jobs", 2)));
  }
  const [bare, one, two] = Object.values(runs).map((times) => percentile(times, 0.5));
  const row = (time) => ({ seconds: round(time, 1), "moves a second": Math.round(moves / time) });
  console.log(`Battleship, ${games} games of the four-line bot: the median of ${rounds}, start-up included`);
  console.table({ "bare loop": row(bare), "one job": row(one), "two jobs": row(two) });
  console.log(
    `One job costs ${round(one / bare, 2)} times the bare loop. Two are ${round(one / two, 2)} times as fast.`,
  );
  if (!values.quick && one > 1.5 * bare) miss("one job costs over 1.5 times the bare loop");
  if (!values.quick && one < 1.5 * two) miss("two jobs are under 1.5 times as fast as one");
}

async function memory() {
  const peaks = [];
  for (const games of values.quick ? [1000, 10_000] : [1000, 10_000, 100_000]) {
    const running = arena("nim", "a.py", "b.py", "--games", games, "--jobs", 2);
    peaks.push({ games, ...(await peakMemory(running.child.pid, running)) });
  }
  console.log("Peak resident MiB, in Nim");
  console.table(peaks);
  const grows = (part) => peaks.at(-1)[part] > 1.25 * peaks[0][part];
  if (grows("command") || grows("job")) miss("memory grows by over a quarter");
}

async function wholeClass() {
  const entrants = values.quick ? 8 : 30;
  mkdirSync(join(folder, "class"));
  for (let entrant = 0; entrant < entrants; entrant++) writeFileSync(join(folder, `class/${entrant}.py`), BOT);
  for (const game of ["battleship", "nim"]) {
    const time = await seconds(() => arena(game, "class", "--games", 10, "--out", "results"));
    console.log(`${entrants} entrants, 10 games of ${game} a pairing, with --out: ${round(time, 0)} s`);
  }
}

try {
  for (const name of ["a", "b"]) writeFileSync(join(folder, `${name}.py`), BOT);
  for (const [name, part] of Object.entries({ speed, memory, class: wholeClass }))
    if (name === (values.only ?? name)) await part();
} finally {
  rmSync(folder, { recursive: true });
}
