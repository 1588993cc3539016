import { untilRenewed } from "../../core/contract/allowance.ts";
import { type Outage, PROBLEMS } from "../../core/contract/problem.ts";
import { StorageError } from "../../db/storage-error.ts";
import { logFault } from "../log.ts";
import { Problem } from "../problem.ts";
import type { ApiContext } from "./context.ts";

/** Nobody can say when a host will make room, so this only keeps programs from asking all the time. */
const FULL_SECONDS = 3600;
/** Long enough that the page and the terminal tell the cause, and do not wait in silence. */
const MIGRATION_SECONDS = 300;

function outageProblem(cause: Outage): Problem {
  if (cause === "database_full" || cause === "disk_full") {
    const what = cause === "disk_full" ? "This server's disk" : "This site's database";
    const detail = `${what} is full, so nothing can be saved until its host makes room. No match is lost.`;
    return new Problem("unavailable", detail, { cause, retryAfter: FULL_SECONDS });
  }
  const { seconds, words } = untilRenewed(Date.now());
  const spent = cause === "daily_writes" ? "writes" : "reads";
  const detail = `This site has used today's free allowance of database ${spent}. It is back ${words}. No match is lost.`;
  return new Problem("unavailable", detail, { cause, retryAfter: seconds });
}

function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logFault("Answering a request", error);
  if (!(error instanceof StorageError))
    return new Problem("internal", "Parlour has a fault of its own. Please report it.");
  if (error.outage) return outageProblem(error.outage);
  if (error.kind === "not_migrated") {
    const detail = `This site's database is not up to date. Its host must run "npm run deploy", or locally "npm run dev".`;
    return new Problem("unavailable", detail, { retryAfter: MIGRATION_SECONDS });
  }
  const overloaded = error.kind === "overloaded";
  const detail = `The database ${overloaded ? "is overloaded" : "did not answer"}. Try again shortly; a move that names its version cannot play twice.`;
  return new Problem("unavailable", detail, { retryAfter: overloaded ? 3 : 1 });
}

export function answerError(error: unknown, c: ApiContext): Response {
  const { code, message: detail, extra } = toProblem(error);
  const [status, title] = PROBLEMS[code];
  if (status === 429 || status === 503) c.header("Retry-After", String(extra.retryAfter ?? 1));
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  return c.body(JSON.stringify({ status, title, code, detail, cause: extra.cause, match: extra.match }), status, {
    "Content-Type": "application/problem+json",
  });
}
