import { StorageError } from "../../db/connection.ts";
import { logFault } from "../log.ts";
import { PROBLEMS, Problem } from "../problem.ts";
import type { ApiContext } from "./context.ts";

function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logFault("Answering a request", error);
  if (!(error instanceof StorageError))
    return new Problem("internal", "Parlour has a fault of its own. Please report it.");
  const detail = `${error.message} Try again shortly; a move that names its version cannot play twice.`;
  return new Problem("unavailable", detail, { retryAfter: error.overloaded ? 3 : 1 });
}

export function answerError(error: unknown, c: ApiContext): Response {
  const { code, message: detail, extra } = toProblem(error);
  const [status, title] = PROBLEMS[code];
  if (status === 429 || status === 503) c.header("Retry-After", String(extra.retryAfter ?? 1));
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  return c.body(JSON.stringify({ status, title, code, detail, match: extra.match }), status, {
    "Content-Type": "application/problem+json",
  });
}
