import { type ChildProcess, type SpawnSyncOptions, type SpawnSyncReturns, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

const TOOLS = {
  wrangler: "wrangler/bin/wrangler.js",
  vitest: "vitest/vitest.mjs",
  playwright: "@playwright/test/cli.js",
} as const;

/** Wrangler's banner asks the registry for updates, which would stall a build with no network. */
export const QUIET_WRANGLER = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** Runs one of the project's own packages. Its output is returned, unless `stdio` says otherwise. */
export function runTool(
  tool: keyof typeof TOOLS,
  args: string[],
  options: SpawnSyncOptions = {},
): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [resolve("node_modules", TOOLS[tool]), ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
    env: { ...process.env, ...QUIET_WRANGLER, PARLOUR_SCRIPT: "1", ...options.env },
    encoding: "utf8",
  });
}

/** The same, without waiting for it. */
export function startTool(
  tool: keyof typeof TOOLS,
  args: string[],
  output: "pipe" | "inherit",
): { child: ChildProcess; passed: Promise<boolean> } {
  const child = spawn(process.execPath, [resolve("node_modules", TOOLS[tool]), ...args], {
    stdio: ["ignore", output, "inherit"],
    env: { ...process.env, ...QUIET_WRANGLER },
  });
  return { child, passed: once(child, "close").then(([status]) => status === 0) };
}

/** Runs Node in a process of its own, and says whether it succeeded. */
export function runNode(args: string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
