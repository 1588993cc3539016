/** `npm run bench -- [NAME...] [FLAGS]` runs the scripts in test/bench, each in a process of its own. */
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { listOf } from "../core/input/text.ts";
import { runNode, stop } from "./tools.ts";

const known = readdirSync("test/bench").flatMap((file) => (file.endsWith(".ts") ? [file.slice(0, -3)] : []));
const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
const flags = firstFlag === -1 ? [] : args.slice(firstFlag);
const names = args.slice(0, args.length - flags.length);

const unknown = names.find((name) => !known.includes(name));
if (unknown) stop(`There is no benchmark "${unknown}". Choose ${listOf(known, "or")}.`);

for (const name of names.length > 0 ? names : known) {
  console.log(`\n== ${name} ==`);
  // Bundled as the product is. tsx names every closure as it is made, which would be timed too.
  const [source, outfile] = [`test/bench/${name}.ts`, `dist/bench/${name}.js`];
  await build({ entryPoints: [source], outfile, bundle: true, platform: "node", format: "esm", packages: "external" });
  if (!runNode([outfile, ...flags])) process.exitCode = 1;
}
