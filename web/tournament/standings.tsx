import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { STATUS_WORDS } from "../../core/competition/wording.ts";
import type { Tournament } from "../../core/contract/tournament.ts";
import { Avatar } from "../match/avatar.tsx";
import { prefersReducedMotion } from "../ui/motion.ts";
import { Name, scoreText } from "./name.tsx";

const GLIDE = { duration: 600, easing: "ease-in-out" };
/** More than this go into columns, to fit a projector. */
export const ONE_COLUMN = 10;
const PODIUM_PLACES = 3;
/** More who share the leading places than this would not be a podium. */
const PODIUM_ROOM = 5;

/** Has each child glide from where it stood before `order` changed. */
function useGlide(order: string): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, [number, number]>());
  useLayoutEffect(() => {
    for (const row of (list.current?.children ?? []) as Iterable<HTMLElement>) {
      const [x, y] = [row.offsetLeft, row.offsetTop];
      const [fromX, fromY] = places.current.get(row) ?? [x, y];
      places.current.set(row, [x, y]);
      if ((fromX !== x || fromY !== y) && !prefersReducedMotion())
        row.animate({ translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] }, GLIDE);
    }
  }, [order]);
  return list;
}

export function Standings({ tournament: { standings, round, you } }: { tournament: Tournament }): JSX.Element {
  const list = useGlide(standings.map(({ playerId }) => playerId).join());
  const isScored = round > 0;
  return (
    <ol
      ref={list}
      class="standings"
      data-long={standings.length > ONE_COLUMN}
      data-scored={isScored}
      aria-label={isScored ? "Standings" : "Entrants"}
    >
      {standings.map((standing) => {
        const { playerId, rank, wins, draws, losses, points, status } = standing;
        return (
          <li key={playerId} aria-current={playerId === you?.playerId || undefined}>
            {isScored && <span class="rank">{rank}</span>}
            <Avatar {...standing} />
            <Name of={standing} />
            {isScored && (
              <>
                <span class="record" title={`${wins} won, ${draws} drawn, ${losses} lost`}>
                  {STATUS_WORDS[status] || [wins, draws, losses].join("–")}
                </span>
                <strong class="points">
                  {scoreText(points)}
                  <span class="visually-hidden"> points</span>
                </strong>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Podium({ tournament: { standings } }: { tournament: Tournament }): JSX.Element | null {
  const placed = standings.filter(({ rank, played }) => rank <= PODIUM_PLACES && played > 0);
  const leaders = placed.filter(
    ({ rank, points }) => points > 0 && rank < (placed[PODIUM_ROOM]?.rank ?? PODIUM_PLACES + 1),
  );
  if (leaders.length === 0) return null;
  return (
    <ol class="podium" aria-label="Podium">
      {leaders.map((standing) => (
        <li key={standing.playerId} data-rank={standing.rank}>
          <Avatar {...standing} />
          <Name of={standing} />
          <span class="step">{standing.rank}</span>
        </li>
      ))}
    </ol>
  );
}
