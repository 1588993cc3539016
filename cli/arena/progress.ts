/** How far a contest has got, on standard error: one line that changes on a terminal, and a line now and then in a log. */
import { groupDigits } from "../../core/input/number.ts";

const BAR = 20;
/** The pace is taken over this long, so that a slow start or a retirement is soon forgotten. */
const WINDOW_MS = 30_000;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Returns what stops it. */
export function showProgress(total: number, decided: () => number): () => void {
  const { stderr } = process;
  const every = stderr.isTTY ? 200 : 5000;
  const samples = [0];
  const timer = setInterval(() => {
    const done = decided();
    if (samples.push(done) > WINDOW_MS / every + 1) samples.shift();
    const pace = (done - (samples[0] as number)) / (((samples.length - 1) * every) / 1000);
    const left = pace > 0 ? `, about ${duration((total - done) / pace)} left` : "";
    const words = `${groupDigits(done)} of ${groupDigits(total)} matches${left}`;
    const bar = "#".repeat(Math.floor((BAR * done) / total)).padEnd(BAR, ".");
    const line = `[${bar}] ${words}`.slice(0, (stderr.columns || 80) - 1);
    stderr.write(stderr.isTTY ? `\r${line}\u001b[K` : `${words}\n`);
  }, every);
  return () => {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write("\r\u001b[K");
  };
}
