import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { type Refusal, refuse } from "../../core/refusal.ts";

const CAUSES: Record<string, string> = {
  EEXIST: "it exists already, and is left as it is",
  ENOENT: "its folder does not exist",
  EACCES: "you may not write there",
};

/** What to tell the player. It never overwrites a file. */
export function saveRecord(record: unknown, file: string): string | Refusal {
  try {
    writeFileSync(file.replace(/^~(?=\/)/, homedir), `${JSON.stringify(record, null, 2)}\n`, { flag: "wx" });
    return `The record is saved in ${file}.`;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return refuse(`The record was not saved in ${file}: ${CAUSES[code] ?? code}.`);
  }
}
