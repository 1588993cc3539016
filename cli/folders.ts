import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** This module runs from two folders down, in dist/cli. */
export const PACKAGE_FOLDER: string = fileURLToPath(new URL("../..", import.meta.url));

/** A checkout keeps its data beside it. An installed package never does, as an upgrade would wipe it. */
export function defaultDataFolder(): string {
  if (process.env.PARLOUR_DATA) return process.env.PARLOUR_DATA;
  const isCheckout =
    existsSync(join(PACKAGE_FOLDER, "wrangler.toml")) && !PACKAGE_FOLDER.split(sep).includes("node_modules");
  if (isCheckout) return join(PACKAGE_FOLDER, "data");
  return join(process.env.XDG_DATA_HOME || process.env.LOCALAPPDATA || join(homedir(), ".local", "share"), "parlour");
}
