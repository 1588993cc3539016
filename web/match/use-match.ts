import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isMyTurn, type Match } from "../../functions/matches/match.ts";
import { read } from "../api/session.ts";
import { takeHandedOver } from "../api/start-match.ts";
import { witness } from "../replay/witness.ts";
import { type Watcher, watchMatch } from "./watch.ts";

/** In case a notification is lost. The pause doubles, so a tab left open does not poll steadily. */
const FIRST_RECHECK_MILLISECONDS = 8000;
const LAST_RECHECK_MILLISECONDS = 300_000;
/** A move of our own is announced too, usually just before its answer comes. */
const ECHO_MILLISECONDS = 400;

export interface LiveMatch {
  match: Match | null;
  /** Why the match cannot be shown. */
  error: string | null;
  /** Takes in the answer to a request of our own, and tells other tabs. */
  change(request: Promise<Match>): Promise<void>;
}

function isAmongPeople({ seats }: Match): boolean {
  return seats.length > 1 && seats.every(({ kind }) => kind !== "computer");
}

/** A player alone with the computer needs no socket: only their own moves change the match. */
function needsSocket(match: Match): boolean {
  if (match.status === "finished") return isAmongPeople(match) && match.seat !== null && match.rematchId === null;
  return isAmongPeople(match) || match.seat === null;
}

export function useMatch(id: string): LiveMatch {
  const [match, setMatch] = useState(() => takeHandedOver(id));
  const [error, setError] = useState<string | null>(null);
  const watcher = useRef<Watcher | null>(null);

  const line = useMemo(() => {
    const tabs = new BroadcastChannel(`parlour.${id}`);
    let latest = match;
    let changing = 0;
    let reading = false;
    let readAgain = false;
    if (match) witness(match);

    const accept = (next: Match): void => {
      if (latest && next.version < latest.version) return;
      if (latest?.version !== next.version) witness(next);
      latest = next;
      setMatch(next);
    };
    const refresh = async (): Promise<void> => {
      readAgain = true;
      if (reading) return;
      reading = true;
      while (readAgain) {
        readAgain = false;
        await read((api) => api.matches[":id"].$get({ param: { id }, query: {} })).then(accept, ({ message }: Error) =>
          setError(message),
        );
      }
      reading = false;
    };
    const hear = (version: number | null): void => {
      const check = (): void => void ((version === null || version > (latest?.version ?? 0)) && refresh());
      if (changing > 0) setTimeout(check, ECHO_MILLISECONDS);
      else check();
    };
    const change = async (request: Promise<Match>): Promise<void> => {
      changing++;
      const next = await request.finally(() => changing--);
      accept(next);
      const others = new BroadcastChannel(tabs.name);
      others.postMessage(next.version);
      others.close();
    };
    tabs.onmessage = ({ data }) => hear(data);
    return { tabs, refresh, hear, change };
  }, [id]);

  useEffect(() => {
    if (!match) void line.refresh();
    const wake = (): void => {
      if (document.hidden) return;
      watcher.current?.wake();
      void line.refresh();
    };
    const listening = new AbortController();
    for (const name of ["visibilitychange", "online"]) addEventListener(name, wake, { signal: listening.signal });
    return () => {
      listening.abort();
      line.tabs.close();
    };
  }, [line]);

  const watched = match !== null && error === null && needsSocket(match);
  useEffect(() => {
    watcher.current = watched ? watchMatch(id, line.hear) : null;
    return () => watcher.current?.stop();
  }, [line, watched]);

  const awaited = watched && match.status !== "finished" && !isMyTurn(match);
  useEffect(() => {
    if (!awaited) return;
    let timer: ReturnType<typeof setTimeout>;
    const recheckIn = (pause: number): void => {
      timer = setTimeout(() => {
        void line.refresh();
        recheckIn(Math.min(pause * 2, LAST_RECHECK_MILLISECONDS));
      }, pause);
    };
    recheckIn(FIRST_RECHECK_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [line, awaited, match?.version]);

  useEffect(() => {
    if (typeof match?.millisecondsLeft !== "number") return;
    const timer = setTimeout(line.refresh, match.millisecondsLeft + ECHO_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [line, match]);

  return { match, error, change: line.change };
}
