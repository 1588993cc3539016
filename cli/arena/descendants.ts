/** Ends the processes that bots started, however deep. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** An environment variable that every bot is given, and so its descendants too. */
export const MARK = "PARLOUR_ARENA";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A bot leads a process group of its own. */
export function killGroup(pid: number): void {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  else kill(-pid);
}

function isMarked(pid: string, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${mark}`);
  } catch {
    // It has ended, or is another user's.
    return false;
  }
}

/** Catches those that left their bot's group, by a mark that begins with `mark`. Only Linux can tell. */
export function killMarked(mark: string): void {
  if (process.platform !== "linux") return;
  const killed = new Set<string>();
  // One may fork while the list is being read.
  for (let found = true; found; ) {
    const marked = readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && !killed.has(pid) && isMarked(pid, mark));
    for (const pid of marked) {
      kill(Number(pid));
      killed.add(pid);
    }
    found = marked.length > 0;
  }
}
