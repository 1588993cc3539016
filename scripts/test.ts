/** Runs the browser tests beside the rest, as each kind leaves a core idle now and then. */
import { findChromium } from "./chromium.ts";
import { startTool } from "./tools.ts";

const NO_BROWSER = `
THE BROWSER TESTS DID NOT RUN: no Chromium was found.
Install one ("apt-get install chromium-headless-shell", or "npx playwright install chromium"), or set CHROMIUM to its path.`;

// The tests reach only loopback, and each of their hundreds of Node processes would read these as it starts.
delete process.env.NODE_EXTRA_CA_CERTS;

const browser = findChromium() ? startTool("playwright", ["test"], "pipe") : null;
// Held back, so that the two reports do not mix.
const report = browser?.child.stdout?.toArray();
const restPassed = await startTool("vitest", ["run"], "inherit").passed;
process.stdout.write(Buffer.concat((await report) ?? []));
if (!browser) console.error(NO_BROWSER);
const browserPassed = browser ? await browser.passed : process.env.REQUIRE_BROWSER === undefined;
process.exitCode = restPassed && browserPassed ? 0 : 1;
