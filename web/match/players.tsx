import type { JSX } from "preact";
import type { Match, SeatHolder } from "../../core/contract/match.ts";
import type { Seat } from "../../core/games/game.ts";
import { markedName } from "../../core/match/voice.ts";
import { Avatar } from "./avatar.tsx";

function nameOf(holder: SeatHolder): string {
  if (holder.kind === "player") return markedName(holder);
  return holder.kind === "computer" ? `Computer, ${holder.level}` : "Empty seat";
}

export function Players({ match }: { match: Pick<Match, "seats" | "seat" | "toMove" | "result"> }): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {match.seats.map((holder, seat) => (
        <li key={seat}>
          <Avatar {...(holder.kind === "player" ? holder : { bot: holder.kind === "computer" })} />
          <span class="player-name">
            <bdi>{nameOf(holder)}</bdi> {seat === match.seat && <span class="muted">(you)</span>}
          </span>
          {match.seats.length > 1 && match.toMove.includes(seat as Seat) && <span class="badge">to move</span>}
          {match.result?.winner === seat && <span class="badge strong">won</span>}
        </li>
      ))}
    </ul>
  );
}

/** Who is playing, as the viewer would put it. */
export function pairing({ seats, seat }: Pick<Match, "seats" | "seat">): string {
  if (seat === null) return seats.flatMap((holder) => (holder.kind === "open" ? [] : nameOf(holder))).join(" v ");
  const other = seats[1 - seat];
  return other && other.kind !== "open" ? `v ${nameOf(other)}` : "";
}
