import { useEffect, useMemo, useState } from "preact/hooks";
import type { News } from "../../core/contract/live.ts";
import type { Tournament } from "../../core/contract/tournament.ts";
import { keepWatch, onWaking } from "../match/watch.ts";
import { call } from "../requests/session.ts";

export interface LiveTournament {
  tournament: Tournament | null;
  /** Why it cannot be shown. */
  error: string | null;
  /** Takes in the answer to a request of our own. */
  accept(tournament: Tournament): void;
}

export function useTournament(id: string): LiveTournament {
  const [tournament, setTournament] = useState<Tournament | null>(null);
  const [error, setError] = useState<string | null>(null);

  const line = useMemo(() => {
    let latest: Tournament | null = null;
    const accept = (next: Tournament): void => {
      // A push may be ahead of an answer, which alone says who the caller is.
      latest = latest && latest.version > next.version ? { ...next, ...latest, you: next.you } : next;
      setTournament(latest);
      setError(null);
    };
    const refresh = (): Promise<void> =>
      call((api) => api.tournaments[":id"].$get({ param: { id }, query: {} })).then(accept, ({ message }: Error) =>
        setError(message),
      );
    const hear = (news: News | null): void => {
      if (news && news.version <= (latest?.version ?? 0)) return;
      // A push is a spectator's view, without the references of those who have just joined.
      if (!news?.tournament || !latest || (latest.you?.organiser && latest.status === "open")) return void refresh();
      const earlier = latest.pairings.filter(({ round }) => round < (news.from ?? 0));
      accept({ ...latest, ...news.tournament, pairings: [...earlier, ...news.tournament.pairings] });
    };
    return { accept, refresh, hear };
  }, [id]);

  useEffect(() => void line.refresh(), [line]);
  const isLive = tournament !== null && tournament.status !== "finished";
  useEffect(() => (isLive ? keepWatch(`tournaments/${id}`, line.hear) : undefined), [line, isLive]);
  useEffect(() => (isLive ? onWaking(line.refresh) : undefined), [line, isLive]);
  return { tournament, error, accept: line.accept };
}
