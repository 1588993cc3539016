/** One run of a bot's program: a line in, and a line out or a fault. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { killGroup, MARK } from "./descendants.ts";
import {
  answeredTwice,
  exited,
  type Fault,
  floodedErrors,
  floodedOutput,
  LONGEST_LINE,
  late,
  MOST_STDERR_MIB,
  notReading,
  notStarted,
  STARTING_SECONDS,
} from "./faults.ts";
import type { Launch } from "./plan.ts";

const KEPT_STDERR = 32 * 1024;
const MOST_UNREAD = 4 * 1024 * 1024;
/** To finish, once its input is closed; and for its last words to arrive, once it has ended. */
const GRACE_MS = 500;
/** A first answer is held this long, so that a bot which always prints two lines is always caught at once. */
const SECOND_LINE_MS = 10;

export class BotProcess {
  /** The end of all that it has written there. */
  stderr = "";
  private child: ChildProcessWithoutNullStreams | undefined;
  /** Its pipes are closed, or it never started. */
  private readonly closed: Promise<void>;
  private clock: NodeJS.Timeout | undefined;
  private waiting: ((answer: string | Fault) => void) | null = null;
  private answers = 0;
  /** Printed, and not yet taken as an answer. */
  private output = "";
  private stderrLength = 0;
  private status: number | string | null = null;
  /** Why it can answer no more. It is told at the bot's own turn, so that timing does not decide who loses. */
  private failure: Fault | null = null;

  constructor(
    { command, args, cwd }: Launch,
    private readonly seconds: number,
    env: NodeJS.ProcessEnv,
  ) {
    // Some failures to start are thrown, and others are events.
    this.closed = new Promise<void>((resolve, reject) => {
      const detached = process.platform !== "win32";
      this.child = spawn(command, args ?? [], { cwd, env, detached, shell: !args, windowsHide: true });
      this.child.on("error", reject).on("close", () => resolve());
      this.listen(this.child);
    }).then(
      () => this.fail(exited(this.status ?? 0, this.output)),
      (error: NodeJS.ErrnoException) => this.fail(notStarted(command, error.code)),
    );
  }

  private listen(child: ChildProcessWithoutNullStreams): void {
    // A write to a bot that has ended fails. Its exit is what is reported.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output += text;
      if (this.output.length > LONGEST_LINE) child.stdout.pause();
      this.answer();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR);
      this.stderrLength += text.length;
      if (this.stderrLength > MOST_STDERR_MIB * 2 ** 20) this.fail(floodedErrors());
    });
    child.on("exit", (code, signal) => {
      this.status = signal ?? code;
      // What it left running would hold its pipes open.
      killGroup(child.pid as number);
      const abandon = setTimeout(() => child.stdio.map((pipe) => pipe?.destroy()), GRACE_MS);
      child.on("close", () => clearTimeout(abandon));
    });
  }

  private fail(fault: Fault): void {
    this.failure ??= fault;
    this.kill();
    this.answer();
  }

  private nextAnswer(): string | Fault | null {
    const end = this.output.indexOf("\n");
    if ((end === -1 ? this.output.length : end) > LONGEST_LINE) return floodedOutput(this.output);
    if (end === -1) return this.failure;
    const line = this.output.slice(0, end);
    this.output = this.output.slice(end + 1);
    return line.trim();
  }

  private answer(): void {
    const resolve = this.waiting;
    const answer = resolve && this.nextAnswer();
    if (resolve === null || answer === null) return;
    this.waiting = null;
    if (this.answers++ === 0) setTimeout(resolve, SECOND_LINE_MS, answer);
    else resolve(answer);
  }

  private startClock(): void {
    // One timer serves every move after the first.
    if (this.answers > 1) return void this.clock?.refresh();
    const isFirst = this.answers === 0;
    const allowed = this.seconds + (isFirst ? STARTING_SECONDS : 0);
    clearTimeout(this.clock);
    this.clock = setTimeout(() => {
      const turn = this.waiting;
      // If this process was held up, an answer that came in time is still in the pipe.
      setImmediate(() => {
        if (turn && turn === this.waiting && this.status === null) this.fail(late(allowed, isFirst, this.output));
      });
    }, allowed * 1000);
  }

  ask(line: string): Promise<string | Fault> {
    const surplus = this.surplus();
    if (surplus) return Promise.resolve(surplus);
    this.child?.stdin?.write(`${line}\n`);
    if ((this.child?.stdin?.writableLength ?? 0) > MOST_UNREAD) return Promise.resolve(notReading());
    return new Promise((resolve) => {
      this.waiting = resolve;
      this.startClock();
      this.answer();
    });
  }

  /** A fault, if it has printed anything but blank lines since its last answer. */
  surplus(): Fault | null {
    if (this.output === "" || this.answers === 0) return null;
    const isFlood = this.output.length > LONGEST_LINE;
    const [line = ""] = this.output.trim().split(/\r?\n/, 1);
    if (line !== "") return answeredTwice(line);
    if (isFlood) return floodedOutput(this.output);
    this.output = "";
    return null;
  }

  /** The end of what it has written to standard error since this was last called. */
  newStderr(): string {
    const written = this.stderrLength > 0 ? this.stderr.slice(-this.stderrLength) : "";
    this.stderrLength = 0;
    return written;
  }

  kill(): void {
    if (this.child?.pid !== undefined && this.status === null) killGroup(this.child.pid);
  }

  /** Closes its input, as the protocol promises, and kills it if it lingers. */
  async finish(): Promise<void> {
    this.child?.stdin?.end();
    const lingering = setTimeout(() => this.kill(), GRACE_MS);
    await this.closed;
    for (const timer of [lingering, this.clock]) clearTimeout(timer);
  }
}

/** A Python bot must behave alike for its author and for the teacher: in how it walks a set, and in needing to flush. */
export function botEnvironment(mark: string): NodeJS.ProcessEnv {
  return { ...process.env, PYTHONHASHSEED: "0", PYTHONUNBUFFERED: undefined, [MARK]: mark };
}
