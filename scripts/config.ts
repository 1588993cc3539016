import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import type { Unstable_RawConfig } from "wrangler";

/** wrangler.toml as it is written. Wrangler's own reader takes a second to load. */
export function readConfig(): Unstable_RawConfig {
  return parse(readFileSync("wrangler.toml", "utf8").replace(/^\ufeff/, ""));
}
