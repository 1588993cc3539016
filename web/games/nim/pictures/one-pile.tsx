import type { JSX } from "preact";
import { spell } from "../../../../core/games/nim/amount.ts";
import type { Groups, Ladder, Zeckendorf } from "../../../../core/games/nim/schemas.ts";
import { Grouped } from "../grouped.tsx";
import type { PictureProps } from "./picture-props.ts";

const MOST_DOTS = 34;
const MOST_GROUPS = 7;

interface ClusterProps {
  count: number | string;
  taken?: boolean;
  note?: string;
}

function Cluster({ count, taken = false, note }: ClusterProps): JSX.Element {
  const dots = Number(count) <= MOST_DOTS ? Number(count) : 0;
  return (
    <li class="nim-cluster" data-taken={taken}>
      {dots > 0 ? (
        <span style={{ "--across": dots <= 3 ? dots : Math.ceil(dots / (dots > 10 ? 3 : 2)) }}>
          {Array.from({ length: dots }, (_, dot) => (
            <i key={dot} class="nim-ball" />
          ))}
        </span>
      ) : (
        <span>
          <Grouped text={spell(count)} />
        </span>
      )}
      <b>{taken ? `take${dots > 0 ? ` ${count}` : ""}` : note ? <Grouped text={note} /> : dots > 0 && count}</b>
    </li>
  );
}

export function GroupsOfBalls({ picture: { size, groups, spare, kept } }: PictureProps<Groups>): JSX.Element {
  const drawn = Number(groups) > MOST_GROUPS ? 1 : Number(groups);
  return (
    <>
      <figcaption>Groups of {spell(size)}</figcaption>
      <ul class="nim-clusters">
        {kept > 0 && <Cluster count={kept} note="last" />}
        {Array.from({ length: drawn }, (_, group) => (
          <Cluster key={group} count={size} note={drawn < Number(groups) ? `×\u00a0${spell(groups)}` : undefined} />
        ))}
        {spare > 0 && <Cluster count={spare} taken />}
      </ul>
    </>
  );
}

export function FibonacciSum({ picture: { terms, omitted }, move }: PictureProps<Zeckendorf>): JSX.Element {
  const all = move !== null && String(move.count) !== terms.at(-1);
  return (
    <>
      <figcaption>The pile in Fibonacci numbers</figcaption>
      <ul class="nim-clusters">
        {omitted > 0 && (
          <li class="nim-cluster">
            <span>…</span>
            <b>{spell(omitted)} larger</b>
          </li>
        )}
        {terms.map((term, index) => (
          <Cluster key={term} count={term} taken={all || (move !== null && index === terms.length - 1)} />
        ))}
      </ul>
      <p>Each of 1, 2, 3, 5, 8, 13, 21… is the sum of the two before. Split off the biggest that fits, and repeat.</p>
    </>
  );
}

export function SafeNumbers({ picture: { rungs, period }, position, move }: PictureProps<Ladder>): JSX.Element {
  const [pile = 0n] = position.piles;
  const notes = new Map([[String(pile), "now"]]);
  if (move) notes.set(String(pile - move.count), "leave");
  return (
    <>
      <figcaption>Safe numbers to leave</figcaption>
      <ol class="nim-ladder">
        {rungs.map(({ pile: size, safe }) => (
          <li key={size} data-safe={safe} data-note={notes.get(size)}>
            <span>{size.length > 3 ? `…${size.slice(-2)}` : size}</span>
            {safe && <span class="visually-hidden">safe</span>}
            <b>{notes.get(size)}</b>
          </li>
        ))}
      </ol>
      <p>The ringed numbers are safe. Once it settles, the pattern repeats every {period}.</p>
    </>
  );
}
