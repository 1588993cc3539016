import type { InferRequestType } from "hono/client";
import { useLocation } from "preact-iso";
import type { ApiClient } from "../../client/api.ts";
import type { Match } from "../../functions/matches/match.ts";
import { findListing } from "../games/list.tsx";
import { type Action, useAction } from "../ui/async.ts";
import { asPlayer } from "./session.ts";

export type MatchRequest = InferRequestType<ApiClient["matches"]["$post"]>["json"];

let handedOver: Match | null = null;

/** Saves the match page from fetching what the page before it was just given. */
export function handOver(match: Match): string {
  handedOver = match;
  return `/m/${match.id}`;
}

export function takeHandedOver(id: string): Match | null {
  const match = handedOver?.id === id ? handedOver : null;
  handedOver = null;
  return match;
}

export function useStartMatch(): Action & { start(request: MatchRequest): void } {
  const action = useAction();
  const { route } = useLocation();
  const start = (json: MatchRequest): void => {
    // The board and its page load while the server makes the match.
    for (const loading of [import("../match/index.tsx"), findListing(json.game)?.load()]) loading?.catch(() => {});
    void action.run(async () => route(handOver(await asPlayer((api) => api.matches.$post({ json })))));
  };
  return { ...action, start };
}
