/** What the terminal remembers. Files only grow, by whole lines, so two terminals cannot spoil each other's writes. */
import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

export function configFolder(): string {
  const { PARLOUR_CONFIG, XDG_CONFIG_HOME, APPDATA } = process.env;
  return PARLOUR_CONFIG || join(XDG_CONFIG_HOME || APPDATA || join(homedir(), ".config"), "parlour");
}

/** A file's name that a person can recognise, and that no `key` can turn into a path. */
export function privateFile(folder: string, key: string): string {
  const digest = createHash("sha256").update(key).digest("hex").slice(0, 16);
  return join(configFolder(), folder, `${key.replace(/[^a-z0-9]+/gi, "-").slice(-48)}-${digest}`.replace(/^-/, ""));
}

export function readLines(file: string): string[] {
  try {
    return readFileSync(file, "utf8")
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line !== "");
  } catch {
    return [];
  }
}

/** Whether it was written. */
export function appendLine(file: string, line: string): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // The break comes first, to end any line that a crash cut short.
    appendFileSync(file, `\n${line}`, { mode: 0o600 });
    return true;
  } catch {
    return false;
  }
}
