/** Stops a command with a plain message and no stack trace. Exit code 2 means bad usage. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = 1,
  ) {
    super(message);
  }
}
