import { runWithFaults } from "../support/fault-run.ts";
import { serveProbed } from "../support/probed-server.ts";
import { miss } from "./support/figures.ts";

const server = await serveProbed({ triggers: false });
try {
  const report = await runWithFaults(server, { moves: process.argv.includes("--quick") ? 1000 : 10_000, seed: 1 });
  console.log(report);
  if (report.broken.length > 0) miss("a promise was broken");
} finally {
  await server.stop();
}
