/** `npm run bench -- [NAME...] [FLAGS]` runs the scripts in test/bench, each in a process of its own. */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { listOf } from "../functions/input/text.ts";
import { stop } from "./tools.ts";

const known = readdirSync("test/bench").flatMap((file) => (file.endsWith(".ts") ? [file.slice(0, -3)] : []));
const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
const flags = firstFlag === -1 ? [] : args.slice(firstFlag);
const names = args.slice(0, args.length - flags.length);

const unknown = names.find((name) => !known.includes(name));
if (unknown) stop(`There is no benchmark "${unknown}". Choose ${listOf(known, "or")}.`);

for (const name of names.length > 0 ? names : known) {
  console.log(`\n== ${name} ==`);
  const outfile = `dist/bench/${name}.js`;
  await build({
    entryPoints: [`test/bench/${name}.ts`],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  if (spawnSync(process.execPath, [outfile, ...flags], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
