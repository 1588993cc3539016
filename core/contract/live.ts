/** What the WebSockets say. */
import type { Match } from "./match.ts";
import type { Tournament } from "./tournament.ts";

/** A socket that asks for this subprotocol is sent each change whole. A token may follow it, as a second subprotocol. */
export const PUSH_PROTOCOL = "parlour";

/** Such a socket may send this, to be told again how things stand. It costs a twentieth of a request. */
export const CHECK = "check";

export interface News {
  version: number;
  /** As the socket's token may see it. Left out if it could not be read. */
  match?: Match;
  /** As a spectator sees it, but with the pairings from round `from` on. */
  tournament?: Tournament;
  from?: number;
}
