/** The API as the page and the terminal call it. */
import { type ClientResponse, hc } from "hono/client";
import type { Api } from "../functions/api/app.ts";
import type { Match } from "../functions/matches/match.ts";
import type { ProblemCode } from "../functions/problem.ts";

export type ApiClient = ReturnType<typeof hc<Api>>;

/** Longer than the 25 s that `?after=` may wait. */
const LONG_WAIT_MILLISECONDS = 35_000;
const WAIT_MILLISECONDS = 15_000;
const MAX_PAUSE_SECONDS = 10;

/** The message is the server's own `detail`, or says that the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | "unreachable",
    message: string,
    readonly retryAfter: number = 0,
    readonly match: Match | null = null,
  ) {
    super(message);
  }

  /** The same request may well work in a moment. */
  get passing(): boolean {
    return this.code === "unreachable" || this.code === "unavailable" || this.code === "rate_limited";
  }
}

/** `origin` is a function where the server may move. */
export function connectTo(origin: string | (() => string), token: () => string | null): ApiClient {
  const [fixed, moving] = typeof origin === "string" ? [origin, () => ""] : ["", origin];
  return hc<Api>(`${fixed}/api/v1`, {
    headers: (): Record<string, string> => (token() === null ? {} : { Authorization: `Bearer ${token()}` }),
    fetch: (url: RequestInfo | URL, init?: RequestInit) => {
      const timeout = AbortSignal.timeout(String(url).includes("after=") ? LONG_WAIT_MILLISECONDS : WAIT_MILLISECONDS);
      return fetch(moving() + url, {
        ...init,
        signal: init?.signal ? AbortSignal.any([init.signal, timeout]) : timeout,
      });
    },
  });
}

export type Answer = ClientResponse<unknown, number, string>;
export type BodyOf<Response> = Response extends ClientResponse<infer Body, number, string> ? Body : never;

/** The body of a successful answer. Anything else is thrown as an ApiError. */
export async function bodyOf<Response extends Answer>(request: Promise<Response>): Promise<BodyOf<Response>> {
  let response: Answer;
  let body: unknown;
  try {
    response = await request;
    body = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError("unreachable", "The server cannot be reached.");
  }
  if (response.ok) return body as BodyOf<Response>;
  const { code, detail, match } = (body ?? {}) as { code?: ProblemCode; detail?: string; match?: Match };
  if (typeof code !== "string" || typeof detail !== "string")
    throw new ApiError("unreachable", `The server answered ${response.status}.`);
  throw new ApiError(code, detail, Number(response.headers.get("Retry-After")) || 0, match);
}

export interface Patience {
  attempts: number;
  /** Called before each pause, to tell the user what is going on. Returning false gives up. */
  onRetry?(error: ApiError, seconds: number): unknown;
}

/** Only for requests that are safe to repeat. */
export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  { attempts, onRetry }: Patience,
): Promise<Result> {
  for (let tried = 1; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing) || tried >= attempts) throw error;
      const seconds = Math.max(error.retryAfter, Math.min(2 ** (tried - 2), MAX_PAUSE_SECONDS));
      if ((await onRetry?.(error, seconds)) === false) throw error;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}
