import { readFileSync } from "node:fs";

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The process has ended.
    return "";
  }
}

/** The high-water marks of a command and of its largest child, in MiB. It needs Linux. */
export async function peakMemory(pid: number, running: Promise<unknown>) {
  const peakOf = (each) => Math.round(Number(/VmHWM:\s*(\d+)/.exec(read(`/proc/${each}/status`))?.[1] ?? 0) / 1024);
  const peaks = { command: 0, job: 0 };
  const timer = setInterval(() => {
    peaks.command = Math.max(peaks.command, peakOf(pid));
    peaks.job = Math.max(
      peaks.job,
      ...read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean).map(peakOf),
    );
  }, 50);
  await running.finally(() => clearInterval(timer));
  return peaks;
}
