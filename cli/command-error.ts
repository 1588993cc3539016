import { type ParseArgsConfig, parseArgs } from "node:util";
import { printable } from "../core/input/text.ts";

/** Stops a command with a plain message and no stack trace. Exit code 2 means bad usage. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = 1,
  ) {
    super(message);
  }
}

export function usageError(cause: string, usage: string): CommandError {
  return new CommandError(`${cause}\n\n${usage}`, 2);
}

export function parseArguments<const Config extends ParseArgsConfig>(
  config: Config,
  usage: string,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node's first sentence names the cause. The rest is advice for programmers.
    const [cause = ""] = (error as Error).message.split(/\.\s/);
    throw usageError(`${printable(cause).replace(/\.$/, "")}.`, usage);
  }
}
