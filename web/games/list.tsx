import FACTS, { type GameFacts } from "virtual:games";
import type { ComponentType } from "preact";
import { BattleshipPicture, CrapsPicture, CrapsTablePicture, NimPicture } from "../home/pictures.tsx";
import type { GamePage } from "../match/board.ts";

/** What the front page adds to a game. The rest loads when the game is opened. */
interface Card {
  /** Without one, the game is reached from another's card. */
  line?: string;
  /** The id of its form for one player. */
  solo?: string;
  Picture: ComponentType;
  load(): Promise<{ default: GamePage }>;
}

export type Listing = Card & GameFacts & { id: string };

/** By the game's id, in the order shown. */
const CARDS: Record<string, Card> = {
  craps: {
    line: "Two dice, one point. Make it before the seven.",
    Picture: CrapsPicture,
    load: () => import("./craps/index.tsx"),
  },
  nim: {
    line: "Take a few, leave the rest. The last ball wins.",
    Picture: NimPicture,
    load: () => import("./nim/index.tsx"),
  },
  battleship: {
    line: "Hide your fleet, and find theirs first.",
    Picture: BattleshipPicture,
    load: () => import("./battleship/index.tsx"),
    solo: "battleship-solo",
  },
  "battleship-solo": { Picture: BattleshipPicture, load: () => import("./battleship-solo/index.tsx") },
  "craps-table": {
    line: "Every casino bet, for play chips, with an exact coach.",
    Picture: CrapsTablePicture,
    load: () => import("./craps-table/index.tsx"),
  },
};

export const LISTINGS: readonly Listing[] = Object.entries(CARDS).map(([id, card]) => ({
  id,
  ...card,
  ...(FACTS[id] as GameFacts),
}));

export function findListing(id: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.id === id);
}
