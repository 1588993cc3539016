import { fork } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, isIPv6 } from "node:net";
import { join, resolve, sep } from "node:path";
import { CommandError } from "../command-error.ts";
import { PACKAGE_FOLDER } from "../folders.ts";
import type { ServerSettings } from "./runtime.ts";
import type { Report } from "./server-process.ts";

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 8787;

export interface LocalServer {
  url: string;
  /** Settles when the server has gone, for whatever reason. */
  stopped: Promise<unknown>;
  stop(): Promise<void>;
}

function addressFile(data: string): string {
  return join(data, "server.json");
}

export async function isParlour(url: string): Promise<boolean> {
  try {
    const answer = await fetch(`${url}/api/v1/health`, { signal: AbortSignal.timeout(5000) });
    return ((await answer.json()) as { name?: string }).name === "parlour";
  } catch {
    return false;
  }
}

/** The address of the server that is running on this data folder, if one is. */
export async function findServer(data: string): Promise<string | null> {
  try {
    const { url, pid } = JSON.parse(readFileSync(addressFile(data), "utf8"));
    process.kill(pid, 0);
    return (await isParlour(url)) ? url : null;
  } catch {
    return null;
  }
}

/** Why this address cannot be served, or null if it can. */
export async function portFault(host: string, port: number): Promise<string | null> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
    return null;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    if (code === "EACCES") return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    return `The host ${host} is not an address of this machine. Try --host 127.0.0.1, or 0.0.0.0 for every address.`;
  }
}

function prepareDataFolder(data: string): void {
  if (data.split(sep).includes("node_modules")) {
    throw new CommandError(
      `The data folder ${data} is inside node_modules, where an install would wipe it. Choose another with --data.`,
    );
  }
  try {
    mkdirSync(join(data, "v3"), { recursive: true, mode: 0o700 });
    writeFileSync(addressFile(data), "{}");
    for (const name of readdirSync(join(data, "v3"), { recursive: true, encoding: "utf8" }))
      accessSync(join(data, "v3", name), constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "ENOTDIR" || code === "EEXIST" ? "a file is in the way" : code;
    throw new CommandError(`Parlour cannot write to the data folder ${data} (${cause}). Choose another with --data.`);
  }
}

function urlOf(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? DEFAULT_HOST : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

/** The server ends when this process does, however that comes about. */
export async function startServer(settings: ServerSettings): Promise<LocalServer> {
  const data = resolve(settings.data);
  const fault = await portFault(settings.host, settings.port);
  if (fault) throw new CommandError(fault);
  const running = await findServer(data);
  if (running)
    throw new CommandError(
      `Parlour is already running on ${data}, at ${running}. Use that, or choose another folder with --data.`,
    );
  prepareDataFolder(data);

  const child = fork(join(PACKAGE_FOLDER, "dist/cli/server-process.js"), [JSON.stringify({ ...settings, data })], {
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const stopped = once(child, "exit");
  const stop = async (): Promise<void> => {
    if (child.connected) {
      rmSync(addressFile(data), { force: true });
      child.disconnect();
    }
    await stopped;
  };
  const [report] = (await Promise.race([
    once(child, "message"),
    stopped.then(() => [{ failure: "The server stopped while starting." }]),
  ])) as [Report];
  if ("failure" in report) {
    await stop();
    throw new CommandError(report.failure);
  }
  const url = urlOf(settings.host, report.port);
  writeFileSync(addressFile(data), JSON.stringify({ url, pid: child.pid }));
  return { url, stopped, stop };
}
