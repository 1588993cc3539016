/** From what a BOT argument says to the entrants that it means. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { LEVELS, type Level } from "../../core/games/game.ts";
import { listOf, printable, quote, tidy } from "../../core/input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { isRunnable, launchOf } from "./launch.ts";
import type { Entrant } from "./plan.ts";

const RUNNABLE = "a .py, .js, .java or .jar file, or an executable";
const CLUTTER = /^(\.|__pycache__$|__MACOSX$|node_modules$)/;

interface Candidate extends Pick<Entrant, "plays"> {
  /** What it could be called, the plainest first. */
  names: string[];
}

export interface Found {
  candidates: Candidate[];
  /** What a folder held that does not play, and why. */
  skipped: string[];
}

function levelNamed(word: string): Level | undefined {
  return LEVELS.find((level) => level === tidy(word));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function contentsOf(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function fileCandidate(file: string): Candidate {
  const [parent, stem] = [basename(dirname(resolve(file))), parse(file).name];
  return { names: [stem, basename(file), `${parent}/${stem}`, `${parent}/${basename(file)}`], plays: launchOf(file) };
}

/** A `bot.*` that cannot be run still enters, so that its author is in the results with the reason. */
function addSubfolder(found: Found, folder: string): void {
  const bots = contentsOf(folder).filter((file) => /^bot(\.|$)/i.test(basename(file)) && !isFolder(file));
  const runnable = bots.filter(isRunnable);
  const [file, ...others] = runnable.length > 0 ? runnable : bots.slice(0, 1);
  if (file === undefined) return void found.skipped.push(`${folder} has no bot.py, bot.js, bot.java or other bot.*`);
  const [parent, name] = [basename(dirname(resolve(folder))), basename(folder)];
  found.candidates.push({ names: [name, `${name}/${basename(file)}`, `${parent}/${name}`], plays: launchOf(file) });
  found.skipped.push(...others.map((other) => `${other} gives way to ${basename(file)}`));
}

function inFolder(folder: string): Found | Refusal {
  const found: Found = { candidates: [], skipped: [] };
  for (const path of contentsOf(folder)) {
    try {
      if (isFolder(path)) addSubfolder(found, path);
      else if (isRunnable(path)) found.candidates.push(fileCandidate(path));
      else found.skipped.push(`${path} is not ${RUNNABLE}`);
    } catch (error) {
      found.skipped.push(`${path} cannot be read (${(error as NodeJS.ErrnoException).code})`);
    }
  }
  if (found.candidates.length > 0) return { ...found, skipped: found.skipped.map(printable) };
  return refuse(`The folder ${quote(folder)} holds no bot. A bot is ${RUNNABLE}, or a subfolder with a bot.* in it.`);
}

function named(word: string): Candidate | Refusal {
  const [name = "", command = ""] = word.split(/=(.*)/s).map((part) => part.trim());
  if (name === "" || command === "") return refuse(`${quote(word)} needs a name and a command: ada="python3 ada.py".`);
  const isFile = existsSync(command) && isRunnable(command);
  return { names: [name], plays: levelNamed(command) ?? (isFile ? launchOf(command) : { command }) };
}

function single(word: string): Candidate | Refusal {
  const level = levelNamed(word);
  if (level) return { names: [level], plays: level };
  if (existsSync(word)) {
    if (isRunnable(word)) return fileCandidate(word);
    return refuse(`${quote(word)} is not ${RUNNABLE}. Say how to run it, as in ada="ruby ada.rb".`);
  }
  if (word.includes("=")) return named(word);
  const choices = listOf([...LEVELS, "a file", "a folder", "NAME=COMMAND"], "or");
  return refuse(`There is no file or folder ${quote(word)}. A bot is ${choices}.`);
}

/** As against one of the game's own words, such as a pile or a preset. */
export function looksLikeBot(word: string): boolean {
  return Boolean(levelNamed(word)) || existsSync(word) || /[=/\\]/.test(word) || /^\.[a-z]/i.test(extname(word));
}

export function findBots(word: string): Found | Refusal {
  try {
    if (!levelNamed(word) && existsSync(word) && isFolder(word)) return inFolder(word);
    const candidate = single(word);
    return isRefusal(candidate) ? candidate : { candidates: [candidate], skipped: [] };
  } catch (error) {
    return refuse(`${quote(word)} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
