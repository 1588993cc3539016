/** A data folder has one server. Its note in the folder says where that listens. */
import { once } from "node:events";
import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, sep } from "node:path";
import { lock } from "proper-lockfile";
import { CommandError } from "../command-error.ts";
import { diskFull } from "./storage-trouble.ts";

const KNOCK_MILLISECONDS = 2000;
/** The lock is held for a moment only, so one that is 2 s old was left by a crash. */
const LOCKING = { stale: 2000, retries: { retries: 100, factor: 1, minTimeout: 100 } };

export interface Owner {
  url: string;
  pid: number;
}

function noteIn(data: string): string {
  return join(data, "server.json");
}

/** The system accepts connections for a suspended process too, and refuses them once it has gone. */
async function isListening(url: string): Promise<boolean> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port || 80), hostname.replace(/[[\]]/g, ""));
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(KNOCK_MILLISECONDS) });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  } finally {
    socket.destroy();
  }
}

/** The server that has this folder, whether or not it answers. */
export async function findOwner(data: string): Promise<Owner | null> {
  try {
    const owner: Owner = JSON.parse(readFileSync(noteIn(data), "utf8"));
    process.kill(owner.pid, 0);
    return (await isListening(owner.url)) ? owner : null;
  } catch {
    return null;
  }
}

export function noteOwner(data: string, url: string): void {
  writeFileSync(noteIn(data), JSON.stringify({ url, pid: process.pid } satisfies Owner));
}

export function forgetOwner(data: string): void {
  rmSync(noteIn(data), { force: true });
}

function explain(error: unknown, data: string): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) return error;
  if (code === "ENOSPC" || code === "EDQUOT") return new CommandError(diskFull(data));
  const cause = code === "ENOTDIR" || code === "EEXIST" ? "a file is in the way" : code;
  return new CommandError(`Parlour cannot write to the data folder ${data} (${cause}). Choose another with --data.`);
}

/** Makes the folder ready, and keeps other commands from claiming it during `claim`. */
export async function withFolderLock<Result>(data: string, claim: () => Promise<Result>): Promise<Result> {
  if (data.split(sep).includes("node_modules")) {
    throw new CommandError(
      `The data folder ${data} is inside node_modules, where an install would wipe it. Choose another with --data.`,
    );
  }
  try {
    mkdirSync(join(data, "v3"), { recursive: true, mode: 0o700 });
    for (const name of readdirSync(join(data, "v3"), { recursive: true, encoding: "utf8" }))
      accessSync(join(data, "v3", name), constants.W_OK);
    // Here a folder that cannot be written fails at once, where the lock would keep trying.
    writeFileSync(noteIn(data), " ", { flag: "a" });
    const release = await lock(data, { ...LOCKING, lockfilePath: join(data, "server.lock") });
    return await claim().finally(release);
  } catch (error) {
    throw explain(error, data);
  }
}
