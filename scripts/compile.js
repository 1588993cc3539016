import { join } from "node:path";

/**
 * Node 20 cannot run TypeScript, so it is bundled first. Gives the path of the bundle.
 * @param {string} source @param {string} [root] @returns {Promise<string>}
 */
export async function compile(source, root = process.cwd()) {
  // Loaded late, as it may only just have been installed.
  const { build } = await import("esbuild");
  const outfile = join(root, "dist", source.replace(/\.ts$/, ".js"));
  await build({
    entryPoints: [join(root, source)],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return outfile;
}
