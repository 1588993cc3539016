import type { JSX } from "preact";
import { verdictFor } from "../../functions/matches/ending.ts";
import { isMyTurn, type MatchSummary } from "../../functions/matches/match.ts";
import { findListing } from "../games/list.tsx";

function against({ seats, seat }: MatchSummary): string {
  const other = seats.find((_, index) => index !== seat);
  if (!other) return "Solo";
  if (other.kind === "open") return "Invitation";
  return other.kind === "computer" ? `Computer, ${other.level}` : other.name;
}

function standing(match: MatchSummary): string {
  if (match.result) return verdictFor(match.seat ?? 0, match.result);
  if (match.status === "waiting") return "waiting";
  return isMyTurn(match) ? "your turn" : "their turn";
}

export function MatchList({ matches }: { matches: readonly MatchSummary[] }): JSX.Element {
  return (
    <ul class="match-list">
      {matches.map((match) => {
        const listing = findListing(match.game);
        const day = new Date(match.createdAt).toLocaleDateString(undefined, { day: "numeric", month: "short" });
        return (
          <li key={match.id}>
            <a href={`/m/${match.id}`}>
              {listing ? <listing.Picture /> : <span />}
              <span>
                <strong>{listing?.name ?? match.game}</strong> <small>{day}</small>
                <span class="muted">
                  <bdi>{against(match)}</bdi>
                </span>
              </span>
              <span class={isMyTurn(match) ? "badge strong" : "badge"}>{standing(match)}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
