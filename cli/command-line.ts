/** A command's arguments and its help, from one description. */
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { printable } from "../core/input/text.ts";
import { CommandError } from "./command-error.ts";

export interface Flag {
  name: string;
  /** What follows it, for the help. A switch has nothing. */
  value?: string;
  help: string;
}

export interface Syntax {
  /** What follows "parlour". */
  usage: string;
  about: string;
  /** What the words after the command may be, and what each means. */
  words?: readonly (readonly [string, string])[];
  /** By heading. */
  flags: Record<string, readonly Flag[]>;
  footer?: string;
}

export interface CommandLine {
  /** By name, those that were given. A switch is true. */
  flags: Record<string, string | true>;
  /** Every value of each flag, for one that may be repeated. `flags` has the last. */
  repeated: Record<string, string[]>;
  words: string[];
  wantsHelp: boolean;
}

/** For the option `maxTake`, the flag "max-take". */
export function flagNameOf(option: string): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function commandFor({ usage, about, flags }: Syntax, args: readonly string[] = []): Command {
  // A forgotten value must not swallow the next flag. One that is joined on by "=" is meant.
  const notAFlag = (value: string): string => {
    if (/^--|^-h$/.test(value) && args.includes(value)) throw new InvalidArgumentError("The value is missing.");
    return value;
  };
  const command = new Command("parlour").usage(usage).description(about).helpOption(false);
  for (const [heading, group] of Object.entries(flags)) {
    for (const { name, value, help } of group) {
      const option = new Option(value ? `--${name} <${value}>` : `--${name}`, help).helpGroup(`${heading}:`);
      command.addOption(value ? option.argParser(notAFlag) : option);
    }
  }
  return command.option("-h, --help", "Print this");
}

export function helpFor(syntax: Syntax): string {
  const words = (syntax.words ?? []).map(([word, meaning]) => new Argument(`<${word}>`, meaning));
  const command = commandFor(syntax).configureHelp({ visibleArguments: () => words });
  return [command.helpInformation().trimEnd(), syntax.footer].filter(Boolean).join("\n\n");
}

export function usageError(cause: string, syntax: Syntax): CommandError {
  return new CommandError(`${cause}\n\n${helpFor(syntax)}`, 2);
}

/** A fault is told with the help of `shown`. */
export function readCommandLine(args: readonly string[], syntax: Syntax, shown: Syntax = syntax): CommandLine {
  const command = commandFor(syntax, args)
    .allowExcessArguments(syntax.words !== undefined)
    .exitOverride();
  const flags: CommandLine["flags"] = {};
  const repeated: CommandLine["repeated"] = {};
  for (const name of command.options.map((option) => option.name())) {
    command.on(`option:${name}`, (value?: string) => {
      flags[name] = value ?? true;
      if (value !== undefined) repeated[name] = [...(repeated[name] ?? []), value];
    });
  }
  try {
    command.configureOutput({ outputError: () => {} }).parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const cause = error.message.replace(/^error: (.)/, (_, initial: string) => initial.toUpperCase());
    throw usageError(printable(cause.replace("\n(Did you", " (Did you")), shown);
  }
  const { help, ...given } = flags;
  return { flags: given, repeated, words: command.args, wantsHelp: help !== undefined };
}
