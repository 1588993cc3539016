/** A move's latency through `parlour serve`, beside a bare Worker's. They take turns, so both meet the same noise. */
import { parseArgs } from "node:util";
import { serve } from "../support/server.ts";
import { startBare } from "./server/bare.ts";
import { bundleSize, residentMegabytes, startUpMilliseconds } from "./server/footprint.ts";
import { closeConnections } from "./server/http.ts";
import { isDefaultLevel, newMover, SCENARIOS, UNVERSIONED } from "./server/movers.ts";
import { miss, percentile, round } from "./support/figures.ts";

const TARGET = 1.25;
const START_UP_MS = 80;
const MANY = 16;
const { quick, only } = parseArgs({
  options: { quick: { type: "boolean" }, only: { type: "string", default: "" } },
  strict: false,
}).values;

async function runRound(movers, movesEach, sample) {
  await Promise.all(movers.map((mover) => mover.prepare(movesEach)));
  const began = performance.now();
  await Promise.all(
    movers.map(async (mover) => {
      for (let move = 0; move < movesEach; move++) sample.times.push(await mover.move());
    }),
  );
  sample.elapsed += performance.now() - began;
}

async function compare(movers, bare) {
  const sides = [movers, bare.gated.slice(0, movers.length), bare.direct.slice(0, movers.length)];
  const [rounds, movesEach] = movers.length === 1 ? [50, 10] : [8, 10];
  const [warmUp, ...samples] = [0, 1, 2, 3].map(() => ({ times: [], elapsed: 0 }));
  const [ours, floor, direct] = samples;
  for (const side of sides) await runRound(side, movers.length === 1 ? 100 : 5, warmUp);
  for (let turn = 0; turn < (quick ? rounds / 4 : rounds); turn++) {
    for (const [at, side] of sides.entries()) await runRound(side, movesEach, samples[at]);
  }
  const perSecond = ({ times, elapsed }) => Math.round((times.length * 1000) / elapsed);
  return {
    median: round(percentile(ours.times, 0.5), 1),
    "bare median": round(percentile(floor.times, 0.5), 1),
    ratio: round(percentile(ours.times, 0.5) / percentile(floor.times, 0.5)),
    "bare, no gateway": round(percentile(direct.times, 0.5), 1),
    p99: round(percentile(ours.times, 0.99), 1),
    "bare p99": round(percentile(floor.times, 0.99), 1),
    "moves/s": perSecond(ours),
    "bare moves/s": perSecond(floor),
  };
}

const began = performance.now();
const server = await serve();
const serveMilliseconds = Math.round(performance.now() - began);
const bare = await startBare(MANY);
try {
  for (const clients of [1, MANY]) {
    const table = {};
    for (const scenario of [...SCENARIOS, ...UNVERSIONED].filter(({ name }) => name.includes(only))) {
      const movers = await Promise.all(Array.from({ length: clients }, () => newMover(server.url, scenario)));
      table[scenario.name] = await compare(movers, bare);
      if (SCENARIOS.includes(scenario) && isDefaultLevel(scenario) && table[scenario.name].ratio > TARGET)
        miss(`${scenario.name} with ${clients} at once is over ${TARGET} times the bare Worker`);
    }
    console.log(`Milliseconds a move, with ${clients} at once:`);
    console.table(table);
  }
  console.log("Resident megabytes after the load:", residentMegabytes(server.pid));
} finally {
  closeConnections();
  await Promise.all([server.stop(), bare.stop()]);
}
console.log("The Worker's bundle:", bundleSize());
const startUp = startUpMilliseconds();
console.log(`The Worker starts in ${startUp} ms of CPU, and parlour serve in ${serveMilliseconds} ms.`);
if (startUp > START_UP_MS) miss(`the Worker takes over ${START_UP_MS} ms to start`);
