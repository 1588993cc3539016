import type { Match } from "../core/contract/match.ts";
import { isRematchOffered } from "../core/match/shown.ts";
import type { ApiClient } from "./api.ts";

type Reply<Route extends "join" | "rematch" | "resign"> = ReturnType<ApiClient["matches"][":id"][Route]["$post"]>;

const about = (id: string | null): { param: { id: string }; json: Record<string, never> } => ({
  param: { id: id ?? "" },
  json: {},
});

/** An offer is accepted by joining it, so that one which has just gone makes no offer in its place. */
export function playAgain(api: ApiClient, match: Match, playedId: string = match.id): Reply<"join"> | Reply<"rematch"> {
  const routes = api.matches[":id"];
  return isRematchOffered(match) ? routes.join.$post(about(match.rematchId)) : routes.rematch.$post(about(playedId));
}

export function declineRematch(api: ApiClient, match: Match): Reply<"resign"> {
  return api.matches[":id"].resign.$post(about(match.rematchId));
}
