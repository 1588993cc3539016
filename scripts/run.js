import { runScript } from "./bootstrap.js";

// The script's own arguments then start where it expects them.
const [name = ""] = process.argv.splice(2, 1);
// Our own scripts run wrangler too, and have done what it needs.
if (!(name === "before-wrangler" && process.env.PARLOUR_SCRIPT)) await runScript(name);
