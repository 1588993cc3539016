/**
 * Plays one series at a time. A job is a process of its own, so that one match's work never runs down another's clock,
 * and so that it can still end its bots when the command itself is killed.
 */
import { killMarked } from "./descendants.ts";
import type { Plan } from "./plan.ts";
import type { MatchResult } from "./result.ts";
import type { Series } from "./schedule.ts";
import { SeriesRunner } from "./series.ts";

export type Order = { type: "plan"; plan: Plan } | { type: "play"; series: Series } | { type: "drop" };
export type News = { type: "result"; result: MatchResult } | { type: "done" } | { type: "failed"; message: string };

const mark = process.argv[2] as string;
let plan: Plan;
let runner: SeriesRunner | undefined;

function tell(news: News): void {
  // If the command has gone, "disconnect" follows.
  process.send?.(news, () => {});
}

process.on("message", (order: Order) => {
  if (order.type === "plan") plan = order.plan;
  else if (order.type === "drop") runner?.drop();
  else {
    runner = new SeriesRunner(plan, order.series, mark);
    runner
      .play((result) => tell({ type: "result", result }))
      .then(
        () => tell({ type: "done" }),
        (error: Error) => tell({ type: "failed", message: error.message }),
      );
  }
});

for (const end of ["disconnect", "SIGTERM"]) process.on(end, () => process.exit());
// Ctrl-C reaches every process of the terminal. The command decides what it means.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => {});
process.on("exit", () => {
  runner?.drop();
  killMarked(mark);
});
