import type { GamePage } from "../match/board.ts";
import { useLoaded } from "../ui/async.ts";
import { findListing } from "./list.tsx";

/** Loads a game's board, once it is known which game that is. */
export function useGamePage(game: string | undefined): { value?: GamePage | null; error?: Error } {
  return useLoaded(game, async () => {
    if (game === undefined) return null;
    const listing = findListing(game);
    if (!listing) throw new Error("This page is older than that game. Reload to get the latest.");
    return listing.load().then(
      (module) => module.default,
      () => Promise.reject(new Error("The board did not load. The connection may have dropped.")),
    );
  });
}
