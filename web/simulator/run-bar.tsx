import type { JSX } from "preact";
import { ErrorText } from "../ui/notice.tsx";
import type { Simulation } from "./use-simulation.ts";

const NEWS: Record<Simulation["status"], string> = {
  idle: "",
  running: "Rolling…",
  finished: "Finished.",
  cancelled: "Cancelled.",
  failed: "The simulator could not run. Check your connection and reload the page.",
};

export function RunBar({ simulation, fault }: { simulation: Simulation; fault: string | null }): JSX.Element {
  const { status, done, cancel } = simulation;
  const running = status === "running";
  return (
    <div class="sim-run">
      <ErrorText error={fault} />
      <div class="sim-pair">
        <button type="submit" class="button primary">
          Run
        </button>
        <button type="button" class="button" aria-disabled={!running} onClick={() => running && cancel()}>
          Cancel
        </button>
      </div>
      <div class="sim-progress">
        <span class={status === "failed" ? "error" : "muted"} role="status">
          {NEWS[status]}
        </span>
        {running && <progress value={done} aria-label="Progress" />}
      </div>
    </div>
  );
}
