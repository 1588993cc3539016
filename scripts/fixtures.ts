import { existsSync } from "node:fs";
import { runNode, stop } from "./tools.ts";

const [name = ""] = process.argv.slice(2);
if (!/^\w[\w.-]*$/.test(name)) stop("Usage: npm run fixtures -- NAME");
const folder = `test/fixtures/${name}`;
if (existsSync(folder)) stop(`${folder} exists. Fixtures are never rewritten: choose a new name.`);
if (!runNode(["--import", "tsx", "test/support/write-fixtures.ts", folder])) process.exitCode = 1;
