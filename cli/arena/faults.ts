/** The ways in which a bot forfeits a match, in words that a beginner can act on. */
import { counted, quote } from "../../core/input/text.ts";

/** What a process has for its first move, on top of the clock. */
export const STARTING_SECONDS = 5;
export const LONGEST_LINE = 16 * 1024;
export const MOST_STDERR_MIB = 16;

export const FAULT_KINDS = ["timeout", "crash", "illegal"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Fault {
  kind: FaultKind;
  /** A few words, the same for every fault of this sort. */
  cause: string;
  /** What it did. */
  text: string;
  /** What it should have done, and how. */
  wanted: string;
  /** On standard output, in place of a move. */
  printed: string;
}

const FLUSH =
  "Python needs print(move, flush=True), Java System.out.println(move), and C fflush(stdout) after the newline.";
const DEBUG =
  "Send anything else to standard error: print(..., file=sys.stderr) in Python, console.error in JavaScript, System.err in Java.";
const START_FAILURES: Record<string, string> = {
  ENOENT:
    "Check that it is installed. A script's first line must name a program that exists, with no byte-order mark before it and no Windows line ending after.",
  EACCES: 'Hand in a .py, .js, .java or .jar file, or a compiled program that "chmod +x" has made executable.',
};

export function notStarted(command: string, code: string = "unknown error"): Fault {
  const text = `${quote(command.replace(/^.*[/\\]/, ""))} could not be started (${code}).`;
  const wanted = START_FAILURES[code] ?? "Check that it was built for this computer.";
  return { kind: "crash", cause: "did not start", text, wanted, printed: "" };
}

export function exited(status: number | string, printed: string): Fault {
  const how = typeof status === "string" ? `was killed by ${status}` : `ended with exit code ${status}`;
  const wanted =
    status === 0
      ? "Keep reading lines in a loop, and answer each with one line. One process plays many matches, and should end only when its input does."
      : "A move was wanted. What it last wrote to standard error should say what went wrong.";
  const text = `It ${how} before it answered.${printed && ` It had printed ${quote(printed)}, with no newline.`}`;
  return { kind: "crash", cause: status === 0 ? "stopped early" : "crashed", text, wanted, printed };
}

export function late(seconds: number, isFirst: boolean, printed: string): Fault {
  const time = counted(Number(seconds.toFixed(3)), "second");
  if (printed !== "") {
    const text = `It printed ${quote(printed)}, but did not end the line within ${time}.`;
    return { kind: "timeout", cause: "no newline", text, wanted: `End each move with a newline. ${FLUSH}`, printed };
  }
  if (isFirst) {
    const text = `Nothing came from it in its first ${time}.`;
    const wanted = `Read one line, not the whole input, and print one move. Then flush, or the move waits in a buffer. ${FLUSH}`;
    return { kind: "timeout", cause: "never answered", text, wanted, printed };
  }
  const wanted = "Answer every line in time. Look for a loop that never ends, or a branch that prints nothing.";
  return { kind: "timeout", cause: "too slow", text: `It did not answer within ${time}.`, wanted, printed };
}

export function refusedMove(printed: string, refusal: string, example: string): Fault {
  const text = printed.trim() === "" ? "It printed an empty line." : `It printed ${quote(printed)}. ${refusal}`;
  const wanted = `Print one of "legal", such as ${quote(example)}, and nothing else. ${DEBUG}`;
  return { kind: "illegal", cause: "not a legal move", text, wanted, printed };
}

export function answeredTwice(printed: string): Fault {
  const text = `After its move it printed more: ${quote(printed)}.`;
  const wanted = `Print exactly one line for each line that you read. ${DEBUG}`;
  return { kind: "illegal", cause: "answered twice", text, wanted, printed };
}

export function floodedOutput(printed: string): Fault {
  const text = `It printed a line of over ${LONGEST_LINE / 1024} KiB, which begins ${quote(printed)}.`;
  return { kind: "illegal", cause: "flooded its output", text, wanted: `Print one short move. ${DEBUG}`, printed };
}

export function floodedErrors(): Fault {
  const text = `It wrote over ${MOST_STDERR_MIB} MiB to standard error in one match.`;
  const wanted = "Write less. Look for a loop that prints and never ends.";
  return { kind: "illegal", cause: "flooded standard error", text, wanted, printed: "" };
}

export function notReading(): Fault {
  const [text, wanted] = ["It prints moves without reading its input.", "Read one line before each move."];
  return { kind: "illegal", cause: "does not read", text, wanted, printed: "" };
}
