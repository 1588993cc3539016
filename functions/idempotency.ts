/** A request that creates something may carry a key, and its repeat then gives the same thing back. */
import type { Made, RequestStamp } from "../db/requests.ts";
import { Problem } from "./problem.ts";
import { derivedId } from "./secrets.ts";

/** `request` is as its schema gave it, so a repeat may be spelled another way. */
export function stampOf(playerId: string, key: string | undefined, request: object): RequestStamp | undefined {
  if (key === undefined) return undefined;
  return { requestKey: derivedId(`${playerId} ${key}`), requestBody: derivedId(JSON.stringify(request)) };
}

export function requireSameRequest(made: Made, stamp: RequestStamp | undefined): void {
  if (!stamp || made.requestBody === stamp.requestBody) return;
  throw new Problem("invalid_request", "Idempotency-Key: That key came with a different body before. Draw a new one.");
}
