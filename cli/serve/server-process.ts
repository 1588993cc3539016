/** Holds the runtime for as long as its parent lives, so that even a killed parent leaves no workerd behind. */
import { connect } from "node:net";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { CommandError } from "../command-error.ts";
import { PACKAGE_FOLDER } from "../folders.ts";
import { migrate, runtimeOptions, type ServerSettings } from "./runtime.ts";

export type Report = { port: number } | { failure: string };

const CLEAN_UP_MILLISECONDS = 60 * 60 * 1000;
const WATCH_MILLISECONDS = 2000;

const settings: ServerSettings = JSON.parse(process.argv[2] ?? "");
// Miniflare stops workerd when this process exits.
process.on("disconnect", () => process.exit(0));
process.on("SIGHUP", () => process.exit(0));

/** Miniflare does not say when workerd dies, so knock on its port. */
function exitIfRuntimeDies({ hostname, port }: URL): void {
  setInterval(() => {
    const socket = connect(Number(port), hostname.replace(/[[\]]/g, ""), () => socket.end());
    socket.on("error", (error: NodeJS.ErrnoException) => error.code === "ECONNREFUSED" && process.exit(1));
  }, WATCH_MILLISECONDS);
}

async function start(): Promise<Report> {
  try {
    const options = runtimeOptions(PACKAGE_FOLDER, settings);
    // On a private port at first, so that no request meets a database that is not migrated yet.
    const runtime = new Miniflare({ ...options, host: "127.0.0.1", port: 0 });
    await migrate(await runtime.getD1Database("DB"), join(PACKAGE_FOLDER, "db/migrations"));
    await runtime.setOptions(options);
    const url = await runtime.ready;
    const cleanUp = async (): Promise<unknown> => (await runtime.getWorker()).scheduled();
    await cleanUp();
    setInterval(() => cleanUp().catch(() => console.error("The hourly clean-up failed.")), CLEAN_UP_MILLISECONDS);
    exitIfRuntimeDies(url);
    return { port: Number(url.port || 80) };
  } catch (error) {
    const [cause] = String((error as Error).message).split("\n");
    return {
      failure:
        error instanceof CommandError
          ? error.message
          : `The server could not start on the data in ${settings.data}: ${cause}`,
    };
  }
}

process.send?.(await start());
