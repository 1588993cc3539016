import type { Match } from "../core/contract/match.ts";
import type { ApiClient } from "./api.ts";

/** Withdrawing names its version, so that it cannot resign a match that a friend has just joined. */
export function resign(
  api: ApiClient,
  { id, status, version }: Match,
): ReturnType<ApiClient["matches"][":id"]["resign"]["$post"]> {
  return api.matches[":id"].resign.$post({ param: { id }, json: status === "waiting" ? { version } : {} });
}

export const JOINED_MEANWHILE = "Your friend has just joined, so nothing was withdrawn. The match is on.";
