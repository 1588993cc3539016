/** The API as the page and the terminal call it. */
import { type ClientResponse, hc } from "hono/client";
import { untilRenewed } from "../core/contract/allowance.ts";
import type { Match } from "../core/contract/match.ts";
import type { ProblemBody, ProblemCode } from "../core/contract/problem.ts";
// biome-ignore lint/style/noRestrictedImports: the routes' type is all that a client takes from the Worker.
import type { Api } from "../functions/api/app.ts";

export type ApiClient = ReturnType<typeof hc<Api>>;

/** Longer than the 25 s that a request may ask to wait. */
const LONG_WAIT_MILLISECONDS = 35_000;
const WAIT_MILLISECONDS = 15_000;
const UNREACHABLE = "The server cannot be reached.";
const MAX_PAUSE_SECONDS = 10;
/** A longer wait is not sat out in silence: the player is told its cause. */
const LONGEST_WAIT_SECONDS = 120;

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
    return (
      this.retryAfter <= LONGEST_WAIT_SECONDS && ["unreachable", "unavailable", "rate_limited"].includes(this.code)
    );
  }
}

/** `origin` is a function where the server may move. */
export function connectTo(origin: string | (() => string), token: () => string | null): ApiClient {
  const [fixed, moving] = typeof origin === "string" ? [origin, () => ""] : ["", origin];
  return hc<Api>(`${fixed}/api/v1`, {
    headers: (): Record<string, string> => (token() === null ? {} : { Authorization: `Bearer ${token()}` }),
    fetch: (url: RequestInfo | URL, init?: RequestInit) => {
      const waits = /after=|wait\W+true/.test(`${url}${init?.body}`);
      const timeout = AbortSignal.timeout(waits ? LONG_WAIT_MILLISECONDS : WAIT_MILLISECONDS);
      return fetch(moving() + url, {
        ...init,
        signal: init?.signal ? AbortSignal.any([init.signal, timeout]) : timeout,
      });
    },
  });
}

export type Answer = ClientResponse<unknown, number, string>;
export type BodyOf<Response> = Response extends ClientResponse<infer Body, number, string> ? Body : never;

/** For an answer that is not Parlour's. Past a day's requests, Cloudflare itself answers 429 with a page. */
function foreignError({ status, ok, headers }: Answer): ApiError {
  if (status !== 429) return new ApiError("unreachable", ok ? UNREACHABLE : `The server answered ${status}.`);
  const asked = Number(headers.get("Retry-After"));
  if (asked > 0)
    return new ApiError("rate_limited", `This site is getting too many requests. Wait ${asked} seconds.`, asked);
  const { seconds, words } = untilRenewed(Date.now());
  return new ApiError(
    "rate_limited",
    `This site has used today's free allowance of requests. It is back ${words}.`,
    seconds,
  );
}

/** The body of a successful answer. Anything else is thrown as an ApiError. */
export async function bodyOf<Response extends Answer>(request: Promise<Response>): Promise<BodyOf<Response>> {
  const response: Answer = await request.catch(() => Promise.reject(new ApiError("unreachable", UNREACHABLE)));
  const body: unknown = response.status === 204 ? null : await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body as BodyOf<Response>;
  const { code, detail, match } = (body ?? {}) as Partial<ProblemBody>;
  if (typeof code !== "string" || typeof detail !== "string") throw foreignError(response);
  throw new ApiError(code, detail, Number(response.headers.get("Retry-After")) || 0, match);
}

/** 96 random bits, as text that suits a client seed or a key. */
export function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export type CreationHeader = { "Idempotency-Key": string };

/** Sent with every attempt at one creation, it makes the attempts safe to repeat. */
export function creationHeader(): CreationHeader {
  return { "Idempotency-Key": randomText() };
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
