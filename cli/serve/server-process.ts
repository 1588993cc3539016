/** Holds the runtime for as long as its parent lives, so that even a killed parent leaves no workerd behind. */
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Miniflare } from "miniflare";
import { CommandError } from "../command-error.ts";
import { PACKAGE_FOLDER } from "../folders.ts";
import { prepareDatabase } from "./database.ts";
import { builtSettings, type RuntimeSettings, runtimeOptions, storageOptions } from "./runtime.ts";
import { storageTrouble } from "./storage-trouble.ts";

export type Report = { workerd: number | null } | { origin: string } | { failure: string };

const CLEAN_UP_MILLISECONDS = 60 * 60 * 1000;
const REPEAT_MILLISECONDS = 60 * 1000;

const settings: RuntimeSettings = JSON.parse(process.argv[2] ?? "");
let serving = false;
let trouble: { text: string; toldAt: number } | null = null;

function report(news: Report): void {
  if (process.connected) process.send?.(news);
}

// Miniflare stops workerd when this process exits.
process.on("disconnect", () => process.exit(0));
process.on("SIGHUP", () => process.exit(0));

// Miniflare gives neither workerd's process id nor word of its death.
subscribe("child_process", (message) => {
  const { process: workerd } = message as { process: ChildProcess };
  workerd.once("spawn", () => report({ workerd: workerd.pid ?? null }));
  workerd.once("exit", () => (serving ? process.exit(1) : report({ workerd: null })));
});

/** Only workerd's log says that a database is damaged, and it says so with a native stack at every query. */
function relay(line: string): void {
  const text = storageTrouble(line, settings.data);
  if (text === null) {
    if (!line.startsWith("stack: ") && (serving || !trouble)) console.error(line);
  } else if (text !== trouble?.text || Date.now() > trouble.toldAt + REPEAT_MILLISECONDS) {
    trouble = { text, toldAt: Date.now() };
    if (serving) console.error(text);
  }
}

function handleRuntimeStdio(...streams: Readable[]): void {
  for (const input of streams) createInterface({ input }).on("line", relay);
}

async function start(): Promise<string> {
  const { databaseId } = builtSettings(PACKAGE_FOLDER);
  // Without the Worker at first, so that no alarm meets a database that is not ready.
  const runtime = new Miniflare({ ...storageOptions(settings.data, databaseId), handleRuntimeStdio });
  const database = await prepareDatabase(runtime, join(PACKAGE_FOLDER, "db/migrations"), databaseId);
  await runtime.setOptions({ ...runtimeOptions(PACKAGE_FOLDER, settings, database), handleRuntimeStdio });
  const { origin } = await runtime.ready;
  const cleanUp = async (): Promise<unknown> => (await runtime.getWorker()).scheduled();
  await cleanUp();
  setInterval(() => cleanUp().catch(() => console.error("The hourly clean-up failed.")), CLEAN_UP_MILLISECONDS);
  if (trouble) throw new CommandError(trouble.text);
  serving = true;
  return origin;
}

function explain(error: Error): string {
  if (error instanceof CommandError) return error.message;
  const [cause] = error.message.split("\n");
  const known = storageTrouble(error.message, settings.data) ?? trouble?.text;
  return known ?? `The server could not start on the data in ${settings.data}: ${cause}`;
}

await start().then(
  (origin) => report({ origin }),
  // workerd's own account comes by another pipe, so it is given a moment.
  (error: Error) => setTimeout(() => report({ failure: explain(error) }), 100),
);
