/** `parlour arena new`: a starter that plays every game at once. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { oneOf } from "../../core/input/schema.ts";
import { listOf, quote, tidy, UNPRINTABLE } from "../../core/input/text.ts";
import { refuse } from "../../core/refusal.ts";
import { CommandError } from "../command-error.ts";
import { helpFor, readCommandLine, type Syntax } from "../command-line.ts";
import { PACKAGE_FOLDER } from "../folders.ts";
import { Given } from "../given.ts";

const ENDINGS = { python: ".py", javascript: ".js", java: ".java" } as const;
type Language = keyof typeof ENDINGS;
const LANGUAGES = Object.keys(ENDINGS) as Language[];

const SYNTAX: Syntax = {
  usage: "arena new NAME [options]",
  about: "Writes a bot to start from. It plays every game, at random.",
  words: [["NAME", "The bot's name, and so its file's"]],
  flags: { Options: [{ name: "language", value: "NAME", help: `${listOf(LANGUAGES, "or")} (python)` }] },
};

function languageOf(ending: string): Language | undefined {
  return LANGUAGES.find((language) => ENDINGS[language] === tidy(ending));
}

function forShell(path: string): string {
  const plain = path.startsWith("-") ? `./${path}` : path;
  return /^[\p{L}\p{N}_./-]+$/u.test(plain) ? plain : `'${plain.replaceAll("'", String.raw`'\''`)}'`;
}

/** Returns what to tell the user. It never overwrites a file. */
export function newBot(args: string[]): string {
  const { flags, words, wantsHelp } = readCommandLine(args, SYNTAX);
  if (wantsHelp) return helpFor(SYNTAX);
  const given = new Given(flags, SYNTAX);
  const [name = "", surplus] = words;
  if (/(^|[/\\])[\s.]*$/.test(name)) given.sure(refuse('The name is missing, as in "parlour arena new ada".'));
  if (UNPRINTABLE.test(name)) given.sure(refuse("A name cannot hold control characters."));
  if (surplus !== undefined) given.sure(refuse(`${quote(surplus)} is one argument too many.`));

  const implied = languageOf(extname(name));
  const language = languageOf(`.${flags.language}`) ?? given.flag("language", oneOf(LANGUAGES)) ?? implied ?? "python";
  if (implied && implied !== language) given.sure(refuse(`${quote(name)} is no name for a ${language} file.`));
  const file = implied ? name : name + ENDINGS[language];
  const starter = readFileSync(join(PACKAGE_FOLDER, `examples/starters/bot${ENDINGS[language]}`));
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, starter, { flag: "wx" });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "exists already, and is left as it is" : `cannot be written (${code})`;
    throw new CommandError(`${quote(file)} ${cause}.`, 2);
  }
  return `Wrote ${file}. Try it:\n\n  parlour arena battleship ${forShell(file)} easy\n\nThen change its choose function. docs/first-bot.md goes on from here.`;
}
