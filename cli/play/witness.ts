/** This terminal's testimony of a match. It is kept on disk, so that a match that is resumed can still be held to it. */
import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Sent } from "../../client/send-move.ts";
import { beginTestimony, noteShown, type Testimony } from "../../client/testimony.ts";
import type { Match } from "../../functions/matches/match.ts";
import { appendLine, privateFile, readLines } from "./private-files.ts";

const MATCHES_KEPT = 200;

function forgetOldest(folder: string): void {
  try {
    const files = readdirSync(folder).map((name) => ({ name, time: statSync(join(folder, name)).mtimeMs }));
    for (const { name } of files.sort((a, b) => b.time - a.time).slice(MATCHES_KEPT)) rmSync(join(folder, name));
  } catch {
    // There is no folder yet, or another terminal is clearing it too.
  }
}

function parseNote(line: string): Partial<Testimony>[] {
  try {
    return [{ ...JSON.parse(line) }];
  } catch {
    return [];
  }
}

export class Witness {
  private readonly file: string;
  /** This run's notes, which serve even if the file cannot be written. */
  private readonly notes: Partial<Testimony>[] = [];

  constructor(match: Match) {
    this.file = privateFile("matches", match.id);
    const first = beginTestimony(match);
    if (first) this.note(first);
    forgetOldest(dirname(this.file));
  }

  private note(note: Partial<Testimony>): void {
    this.notes.push(note);
    appendLine(this.file, JSON.stringify(note));
  }

  saw(match: Match): void {
    const seen: Testimony = { commitment: match.commitment, since: match.plies, clientSeeds: {}, shown: {} };
    noteShown(seen, match);
    this.note({ shown: seen.shown });
  }

  sent({ fate, ply, clientSeed }: Sent): void {
    if (fate !== "overtaken")
      this.note({ [fate === "played" ? "clientSeeds" : "unconfirmedSeeds"]: { [ply]: clientSeed } });
  }

  /** What was noted first stands. */
  testimony(): Testimony | null {
    const notes = [...readLines(this.file).flatMap(parseNote), ...this.notes];
    const { commitment, since = 0 } = notes.find((note) => note.commitment !== undefined) ?? {};
    if (commitment === undefined) return null;
    const merged = <Field extends "clientSeeds" | "unconfirmedSeeds" | "shown">(field: Field): Testimony[Field] =>
      Object.assign({}, ...notes.toReversed().map((note) => note[field]));
    return {
      commitment,
      since,
      clientSeeds: merged("clientSeeds"),
      unconfirmedSeeds: merged("unconfirmedSeeds"),
      shown: merged("shown"),
    };
  }
}
