import { StorageError } from "../db/storage-error.ts";

/** Logs the kind of a storage fault, or where another arose. Never its own message, which could quote a seed, a fleet or a token. */
export function logFault(during: string, error: unknown): void {
  if (error instanceof StorageError) {
    console.error(`${during}: ${error.message}`);
  } else if (error instanceof Error) {
    const frames = (error.stack ?? "").replace(error.message, "").match(/^ +at .*$/gm) ?? [];
    console.error([`${during}: ${error.name}`, ...frames].join("\n"));
  } else {
    console.error(`${during}: unknown fault`);
  }
}
