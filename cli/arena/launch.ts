/** How a bot's file is run. It runs in its own folder, so that it finds its data. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import { decodeText } from "../../core/input/decode.ts";
import type { Launch } from "./plan.ts";

/** Python searches a script's folder first, where one student's random.py would break every other bot. This puts it last. */
const RUN_PYTHON =
  "import os, sys; sys.path[:] = [*filter(None, sys.path), os.getcwd()]; del sys.argv[0]; __file__ = sys.argv[0]; " +
  "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";
/** One light collector, as many run at once. Its own warnings would go to standard output, and be taken for moves. */
const JAVA_FLAGS = ["-XX:+UseSerialGC", "-Xlog:disable", "-Dfile.encoding=UTF-8"];

let python: string | undefined;
const copies: string[] = [];
process.on("exit", () => {
  for (const folder of copies) rmSync(folder, { recursive: true, force: true });
});

/** The interpreter itself: a version manager's shim would add a tenth of a second to each start. */
function findPython(): string {
  const name = process.platform === "win32" ? "py" : "python3";
  python ??= spawnSync(name, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim() || name;
  return python;
}

/** Java refuses a byte-order mark, and accents in a path unless the locale is UTF-8, so it is given a plain copy. */
function plainCopy(name: string, content: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-arena-"));
  copies.push(folder);
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const withNode = (file: string): Launch => ({ command: process.execPath, args: [file] });

const LANGUAGES: Record<string, (file: string) => Launch> = {
  ".py": (file) => ({ command: findPython(), args: ["-c", RUN_PYTHON, basename(file)] }),
  ".js": withNode,
  ".mjs": withNode,
  ".cjs": withNode,
  ".java": (file) => ({
    command: "java",
    args: [...JAVA_FLAGS, plainCopy("Bot.java", decodeText(readFileSync(file)))],
  }),
  ".jar": (file) => ({ command: "java", args: [...JAVA_FLAGS, "-jar", plainCopy("bot.jar", readFileSync(file))] }),
};

export function isRunnable(file: string): boolean {
  const [extension, stats] = [extname(file).toLowerCase(), statSync(file, { throwIfNoEntry: false })];
  if (!stats?.isFile()) return false;
  return extension in LANGUAGES || extension === ".exe" || (stats.mode & 0o111) !== 0;
}

export function launchOf(path: string): Launch {
  const file = resolve(path);
  const launch = LANGUAGES[extname(file).toLowerCase()]?.(file) ?? { command: file, args: [] };
  return { ...launch, cwd: dirname(file) };
}
