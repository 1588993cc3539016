import FACTS, { type GameFacts } from "virtual:games";
import type { GamePage } from "../match/board.ts";

/** What the front page adds to a game. The rest loads when the game is opened. */
interface Card {
  /** Without one, the game is reached from another's card. */
  line?: string;
  /** The id of its form for one player. */
  solo?: string;
  /** Its name in web/public/pictures, if that is not the game's id. */
  picture?: string;
  load(): Promise<{ default: GamePage }>;
}

export type Listing = Card & GameFacts & { id: string; picture: string };

/** By the game's id, in the order shown. */
const CARDS: Record<string, Card> = {
  craps: {
    line: "Two dice, one point. Make it before the seven.",
    load: () => import("./craps/index.tsx"),
  },
  nim: {
    line: "Take a few, leave the rest. The last ball wins.",
    load: () => import("./nim/index.tsx"),
  },
  battleship: {
    line: "Hide your fleet, and find theirs first.",
    load: () => import("./battleship/index.tsx"),
    solo: "battleship-solo",
  },
  "battleship-solo": { picture: "battleship", load: () => import("./battleship-solo/index.tsx") },
  "craps-table": {
    line: "Every casino bet, for play chips, with an exact coach.",
    load: () => import("./craps-table/index.tsx"),
  },
};

export const LISTINGS: readonly Listing[] = Object.entries(CARDS).map(([id, card]) => ({
  id,
  picture: id,
  ...card,
  ...(FACTS[id] as GameFacts),
}));

export function findListing(id: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.id === id);
}
