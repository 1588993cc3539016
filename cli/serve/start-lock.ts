import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LONGEST_START_MILLISECONDS = 120_000;

function isAbandoned(lock: string): boolean {
  try {
    if (Date.now() - statSync(lock).mtimeMs > LONGEST_START_MILLISECONDS) return true;
    // An empty file is one that its owner is still writing.
    process.kill(Number(readFileSync(lock, "utf8") || process.pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Two commands that start together must not both start a server on one folder. */
export async function alone<Result>(data: string, work: () => Promise<Result>): Promise<Result> {
  const lock = join(data, "starting");
  for (;;) {
    try {
      mkdirSync(data, { recursive: true, mode: 0o700 });
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      const { code, path } = error as NodeJS.ErrnoException;
      // Starting the server says what is wrong with the folder.
      if (code !== "EEXIST" || path !== lock) return work();
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else await sleep(100);
  }
  return work().finally(() => rmSync(lock, { force: true }));
}
