import { findChromium } from "./chromium.ts";
import { runTool } from "./tools.ts";

const NO_BROWSER = `
THE BROWSER TESTS DID NOT RUN: no Chromium was found.
Install one ("apt-get install chromium", or "npx playwright install chromium"), or set CHROMIUM to its path.`;

function browserTestsPass(): boolean {
  if (findChromium()) return runTool("playwright", ["test"], { stdio: "inherit" }).status === 0;
  console.error(NO_BROWSER);
  return process.env.REQUIRE_BROWSER === undefined;
}

const passed = [runTool("vitest", ["run"], { stdio: "inherit" }).status === 0, browserTestsPass()];
process.exitCode = passed.every(Boolean) ? 0 : 1;
