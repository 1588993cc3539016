import { existsSync, readFileSync } from "node:fs";

const SCHEDULER = "/proc/thread-self/schedstat";
const hasScheduler = existsSync(SCHEDULER);

/** How long this thread has waited for a core, where Linux tells. */
function waited(): number {
  return hasScheduler ? Number(readFileSync(SCHEDULER, "latin1").split(" ")[1]) / 1e6 : 0;
}

/** Time on this thread. The process's CPU time would count the compiler's threads too. */
export function milliseconds(work: () => unknown): number {
  const before = waited();
  const began = performance.now();
  work();
  const elapsed = performance.now() - began;
  const working = elapsed - (waited() - before);
  // A wait can fall just outside the timed work.
  return working > 0 ? working : elapsed;
}
