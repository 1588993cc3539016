import { useEffect, useRef, useState } from "preact/hooks";
import type { Match } from "../../core/contract/match.ts";
import { newsOf } from "../../core/match/narration.ts";
import { tapPause } from "../ui/double-tap.ts";
import { prefersReducedMotion } from "../ui/motion.ts";
import type { GamePage } from "./board.ts";

const CHANGES_KEPT = 6;

export interface Told {
  /** The match as far as the board has acted it out. */
  match: Match;
  /** What happened while the page was open, newest first. */
  news: { version: number; lines: string[] }[];
}

function tell(match: Match, earlier: Told["news"]): Told {
  const lines = newsOf(match.events).flatMap((text) => text.split("\n"));
  const isNew = lines.length > 0 && earlier[0]?.version !== match.version;
  return { match, news: isNew ? [{ version: match.version, lines }, ...earlier].slice(0, CHANGES_KEPT) : earlier };
}

/** Holds the words back until the board has shown what happened, so that no result is given away early. */
export function useTold(match: Match, { playTime }: GamePage): Told {
  const [told, setTold] = useState(() => tell(match, []));
  const untold = useRef<Match | null>(null);
  useEffect(() => {
    const catchUp = (): void => {
      const next = untold.current;
      untold.current = null;
      if (next) setTold(({ news }) => tell(next, news));
    };
    catchUp();
    untold.current = match;
    const isMove = match.plies > told.match.plies;
    const acting = prefersReducedMotion() ? 0 : (playTime?.(match.events as never[]) ?? 0);
    // "Your turn" waits until a tap would be taken for a new move.
    const timer = setTimeout(catchUp, isMove ? Math.max(acting, tapPause()) : 0);
    return () => clearTimeout(timer);
  }, [match]);
  return told;
}
