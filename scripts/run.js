import { runScript } from "./bootstrap.js";

// The script's own arguments then start where it expects them.
const [name = ""] = process.argv.splice(2, 1);
await runScript(name);
