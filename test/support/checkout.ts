import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "./server.ts";

/** The project's files as they stand, in a folder of their own, as a fresh clone would have them. */
export function copyOfCheckout() {
  const copy = scratchFolder();
  const files = execFileSync("git", ["ls-files", "-coz", "--exclude-standard"], { encoding: "utf8" }).split("\0");
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(copy, file));
  return copy;
}

/** Runs a command without blocking, as a mock in this process may have to answer it. */
export async function run([command, ...args], { input = "", ...options } = {}) {
  const child = spawn(command, args, options);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  child.stdin.on("error", () => {}).end(input);
  const [status] = await once(child, "close");
  return { status, output };
}

/** An environment in which wrangler finds no real login, and reports to nobody. */
export function withoutLogin() {
  const home = scratchFolder();
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CONFIG_HOME: home,
    WRANGLER_CACHE_DIR: home,
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    npm_config_update_notifier: "false",
  };
}

/** `wrangler d1` in a scratch project. `data` is where `--local` looks, as a data folder for `parlour serve`. */
export function localWrangler() {
  const cwd = scratchFolder();
  cpSync("wrangler.toml", join(cwd, "wrangler.toml"));
  const command = [process.execPath, resolve("node_modules/wrangler/bin/wrangler.js"), "d1"];
  const d1 = async (...args) => {
    const { status, output } = await run([...command, ...args], { cwd, env: withoutLogin() });
    if (status !== 0) throw new Error(output);
  };
  return { cwd, data: join(cwd, ".wrangler/state"), d1 };
}
