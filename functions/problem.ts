export const PROBLEMS = {
  bad_json: [400, "Bad JSON"],
  unauthenticated: [401, "Unauthenticated"],
  forbidden: [403, "Forbidden"],
  not_found: [404, "Not found"],
  stale_version: [409, "Stale version"],
  not_your_turn: [409, "Not your turn"],
  match_over: [409, "Match over"],
  match_not_over: [409, "Match not over"],
  seat_taken: [409, "Seat taken"],
  roster_incomplete: [409, "Roster incomplete"],
  too_large: [413, "Too large"],
  invalid_request: [422, "Invalid request"],
  illegal_move: [422, "Illegal move"],
  rate_limited: [429, "Rate limited"],
  internal: [500, "Internal error"],
  unavailable: [503, "Unavailable"],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** A request that cannot be met. The message is for the caller, and must hold no secret. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extra: { match?: unknown; retryAfter?: number; cause?: string } = {},
  ) {
    super(detail);
  }
}

export function unknownToken(): Problem {
  return new Problem(
    "unauthenticated",
    "That token is not known here, or has been replaced. POST /api/v1/players gives a new one.",
  );
}
