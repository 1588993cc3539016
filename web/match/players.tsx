import type { JSX } from "preact";
import type { Match, SeatHolder } from "../../core/contract/match.ts";
import type { Seat } from "../../core/games/game.ts";
import { PortraitPicture } from "../characters/portrait.tsx";

const AVATAR_SIZE = 36;
/** What the server calls a player who has chosen no name. */
export const NAMELESS = "Guest";

function Avatar({ holder }: { holder: SeatHolder }): JSX.Element {
  if (holder.kind === "player" && holder.avatar) return <PortraitPicture portrait={holder.avatar} size={AVATAR_SIZE} />;
  const shape =
    holder.kind === "computer"
      ? "M11 13h14v12H11zM18 13V9m-3 9v1m6-1v1M8 17v4m20-4v4"
      : "M18 9a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10 27a8 6 0 0 1 16 0";
  return (
    <svg class="plain-avatar" viewBox="0 0 36 36" width={AVATAR_SIZE} height={AVATAR_SIZE} aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}

function nameOf(holder: SeatHolder): string {
  if (holder.kind === "player") return holder.name;
  return holder.kind === "computer" ? `Computer, ${holder.level}` : "Empty seat";
}

export function Players({ match }: { match: Pick<Match, "seats" | "seat" | "toMove" | "result"> }): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {match.seats.map((holder, seat) => (
        <li key={seat}>
          <Avatar holder={holder} />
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
