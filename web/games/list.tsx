import type { ComponentType } from "preact";
import { BattleshipPicture, CrapsPicture, CrapsTablePicture, NimPicture } from "../home/pictures.tsx";
import type { GamePage } from "../match/board.ts";

/** What the front page knows of a game. The rest loads when the game is opened. */
export interface Listing {
  id: string;
  name: string;
  line: string;
  seats: 1 | 2;
  /** Its coach reviews a finished match. */
  reviewed?: true;
  Picture: ComponentType;
  load(): Promise<{ default: GamePage }>;
}

export const LISTINGS: readonly Listing[] = [
  {
    id: "craps",
    name: "Craps",
    line: "Two dice, one point. Make it before the seven.",
    seats: 1,
    Picture: CrapsPicture,
    load: () => import("./craps/index.tsx"),
  },
  {
    id: "nim",
    name: "Nim",
    line: "Take a few, leave the rest. The last ball wins.",
    seats: 2,
    reviewed: true,
    Picture: NimPicture,
    load: () => import("./nim/index.tsx"),
  },
  {
    id: "battleship",
    name: "Battleship",
    line: "Hide your fleet, and find theirs first.",
    seats: 2,
    reviewed: true,
    Picture: BattleshipPicture,
    load: () => import("./battleship/index.tsx"),
  },
  {
    id: "craps-table",
    name: "Craps table",
    line: "Every casino bet, for play chips, with an exact coach.",
    seats: 1,
    Picture: CrapsTablePicture,
    load: () => import("./craps-table/index.tsx"),
  },
];

export function findListing(id: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.id === id);
}
