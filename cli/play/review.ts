import type { Review } from "../../core/games/game.ts";
import { glossary, wholly } from "../output.ts";
import type { Terminal } from "./terminal.ts";

/** A longer match shows only its mistakes, and the last of those. */
const NOTES_SHOWN = 20;

export function showReview(terminal: Terminal, { summary, notes }: Review): void {
  const worthShowing = notes.length > NOTES_SHOWN ? notes.filter(({ mark }) => mark === "mistake") : notes;
  const shown = worthShowing.slice(-NOTES_SHOWN);
  if (shown.length > 0) {
    terminal.say(glossary(shown.map(({ ply, mark, text }) => [`Move ${ply + 1}`, `${mark.padEnd(7)}  ${text}`])), [
      [/(?<=\d {2,})good\b/, "green"],
      [/(?<=\d {2,})mistake\b/, "red"],
    ]);
  }
  if (shown.length < notes.length) terminal.aside(`The replay has a note on each of your ${notes.length} moves.`);
  terminal.say(summary, wholly("bold"));
}
