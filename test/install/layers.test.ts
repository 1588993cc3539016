/** What the type checker and the linter must refuse. Each fault is planted in a copy of the project. */
import { symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { copyOfCheckout, run } from "../support/checkout.ts";

const IMPORT = "noRestrictedImports";
const FAULTS = [
  ["core/games/nim", "export const title = document.title;", "TS2584"],
  ["core/games/nim", 'export { readFileSync } from "node:fs";', IMPORT],
  ["core/games/nim", "export const here = process.cwd();", "TS2591"],
  ["core/games/nim", "export const id = crypto.randomUUID();", "TS2304"],
  ["core/games/nim", "export type Store = D1Database;", "TS2304"],
  ["core/games/nim", "export const luck = Math.random();", "noJsRestrictedProperties"],
  ["core/games/nim", "export const { random } = Math;", "noJsRestrictedProperties"],
  ["core/games/nim", "export const now = Date.now();", "noRestrictedGlobals"],
  ["core/games/nim", 'export { randomBytes } from "@noble/hashes/utils.js";', IMPORT],
  ["core/games/nim", 'export { Hono } from "hono";', IMPORT],
  ["core/games/nim", 'export { Problem } from "../../../functions/problem.ts";', IMPORT],
  ["db", 'export type { Services } from "../functions/matches/store.ts";', IMPORT],
  ["functions/api", 'export { bodyOf } from "../../client/api.ts";', IMPORT],
  ["client", 'export { randomId } from "../functions/secrets.ts";', IMPORT],
  ["web/ui", 'export { players } from "../../db/schema.ts";', IMPORT],
  ["cli", 'export { recall } from "../web/ui/storage.ts";', IMPORT],
  ["functions", 'export { pong } from "./pong.ts";\nexport const ping = 1;', "noImportCycles"],
];

const cwd = copyOfCheckout();
symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
const planted = FAULTS.map(([folder, source, rule], at) => ({ file: `${folder}/planted${at}.ts`, source, rule }));
for (const { file, source } of planted) writeFileSync(join(cwd, file), `${source}\n`);
const cycle = `export { ping } from "./planted${FAULTS.length - 1}.ts";\nexport const pong = 1;\n`;
writeFileSync(join(cwd, "functions/pong.ts"), cycle);

const types = await run(["npm", "run", "typecheck"], { cwd });
const lint = await run(["npx", "biome", "lint", "--max-diagnostics=none", "--colors=off"], { cwd });

test.each(planted)("$source is refused", ({ file, rule }) => {
  const said = `${types.output}\n${lint.output}`.split("\n");
  expect(said.filter((line) => line.startsWith(file))).toContainEqual(expect.stringContaining(rule));
});
