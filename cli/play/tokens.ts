/**
 * A token file has a line for each token: "TOKEN" for the first, and "TOKEN PREVIOUS" for one that replaces another.
 * A line counts only if it replaces the token then in force, so of two terminals that race, the first wins for both.
 */
import { appendLine, privateFile, readLines } from "./private-files.ts";

export const TOKEN: RegExp = /plr_[a-z0-9]+/;
const LINE = new RegExp(`^(${TOKEN.source})(?: (${TOKEN.source}))?$`);

export function tokenFile(server: string, profile: string | undefined): string {
  return privateFile("tokens", profile === undefined ? server : `${server} ${profile}`);
}

export function savedToken(file: string): string | null {
  let current: string | null = null;
  for (const line of readLines(file)) {
    const [, token, previous] = LINE.exec(line) ?? [];
    if (token && (previous ?? null) === current) current = token;
  }
  return current;
}

/** The token now in force, which may be another terminal's. Null if the file cannot be written. */
export function saveToken(file: string, token: string, previous: string | null): string | null {
  return appendLine(file, previous === null ? token : `${token} ${previous}`) ? savedToken(file) : null;
}
