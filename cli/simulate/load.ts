import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { printable } from "../../core/input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import type { NamedStrategy } from "../../core/simulator/named.ts";
import { findNamed, MAX_FILE_BYTES, readStrategyFile } from "../../core/simulator/read-strategy.ts";
import type { Strategy } from "../../core/simulator/strategy.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a strategy file.",
  EACCES: "You may not read this file.",
};

/** A built-in strategy by name, or else a file. */
export async function loadStrategy(argument: string): Promise<NamedStrategy | Strategy | Refusal> {
  const named = findNamed(argument);
  if (!isRefusal(named)) return named;
  let strategy: Strategy | Refusal;
  try {
    // One byte past the limit is enough to refuse a huge file.
    strategy = readStrategyFile(await buffer(createReadStream(argument, { end: MAX_FILE_BYTES })));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" && !/[./\\]/.test(argument)) return refuse(`${named.refused} Or name a JSON file.`);
    strategy = refuse(CAUSES[code] ?? `It could not be read: ${printable(message)}.`);
  }
  return isRefusal(strategy) ? refuse(`${printable(argument)}: ${strategy.refused}`) : strategy;
}
