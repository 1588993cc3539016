/** The matches in progress. The last known list is shown until the server's comes, so that the cards do not jump. */
import { useEffect, useState } from "preact/hooks";
import { isMyTurn, type MatchSummary } from "../../functions/matches/match.ts";
import { read, savedToken } from "../api/session.ts";
import { recall, remember } from "../ui/storage.ts";

const KEPT = 10;
const ATTEMPTS = 3;

function known(): MatchSummary[] {
  return savedToken() === null ? [] : (recall<MatchSummary[]>("open") ?? []);
}

function keep(matches: MatchSummary[]): void {
  matches.sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)) || b.createdAt.localeCompare(a.createdAt));
  remember("open", matches.slice(0, KEPT));
}

export function noteProgress(match: MatchSummary): void {
  const { id, game, options, status, version, seat, toMove, seats, result, createdAt, updatedAt } = match;
  if (seat === null) return;
  const summary = { id, game, options, status, version, seat, toMove, seats, result, createdAt, updatedAt };
  keep([...known().filter((each) => each.id !== id), ...(result ? [] : [summary])]);
}

export function useOpenMatches(): MatchSummary[] {
  const [open, setOpen] = useState(known);
  useEffect(() => {
    const refresh = (): void => {
      if (savedToken() === null || document.hidden) return;
      void read((api) => api.me.matches.$get({ query: { status: "open" } }), ATTEMPTS)
        .then(
          ({ matches }) => keep(matches),
          () => {},
        )
        .then(() => setOpen(known()));
    };
    refresh();
    addEventListener("visibilitychange", refresh);
    return () => removeEventListener("visibilitychange", refresh);
  }, []);
  return open;
}
