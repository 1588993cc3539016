import type { JSX } from "preact";
import { spell } from "../../../../core/games/nim/amount.ts";
import { after } from "../../../../core/games/nim/position.ts";
import type { Pairs } from "../../../../core/games/nim/schemas.ts";
import { safePair } from "../../../../core/games/nim/theory/wythoff.ts";
import type { PictureProps } from "./picture-props.ts";

const MOST_CHARTED = 28;

/** Every position as a square, pile 1 across and pile 2 up. A move slides left, down or along the diagonal. */
function Chart({ position, move }: Omit<PictureProps<Pairs>, "picture">): JSX.Element {
  const [x = 0, y = 0] = position.piles.map(Number);
  const [toX = 0, toY = 0] = (move ? after(position, move) : position).piles.map(Number);
  const side = Math.max(x, y, 7) + 1;
  const steps = Array.from({ length: side }, (_, step) => step);
  const safe = steps
    .map((gap) => safePair(BigInt(gap)).map(Number))
    .flatMap(([smaller = 0, larger = 0]) =>
      larger < side
        ? [
            [smaller, larger],
            [larger, smaller],
          ]
        : [],
    )
    .slice(1);
  const diagonal = Math.min(x, y);
  return (
    <div class="nim-chart">
      <span>Pile 2</span>
      <svg
        viewBox={`-0.5 -0.5 ${side} ${side}`}
        role="img"
        aria-label="A chart of the safe pairs and the moves towards them"
      >
        <path
          class="nim-squares"
          d={steps.map((step) => `M${step + 0.5} -1V${side}M-1 ${step + 0.5}H${side}`).join("")}
        />
        <path class="nim-reach" d={`M0 ${y}H${x}V0M${x} ${y}l${-diagonal} ${-diagonal}`} />
        <path class="nim-slide" d={`M${x} ${y}L${toX} ${toY}`} />
        {safe.map(([across, up]) => (
          <circle key={across} class="nim-haven" cx={across} cy={up} r="0.36" />
        ))}
        <circle cx={x} cy={y} r="0.3" />
      </svg>
      <span>Pile 1</span>
    </div>
  );
}

export function SafePairs({ picture: { pairs, target }, position, move }: PictureProps<Pairs>): JSX.Element {
  return (
    <>
      <figcaption>The safe pairs</figcaption>
      <div class="nim-pairs">
        {position.piles.every((pile) => pile <= MOST_CHARTED) && <Chart position={position} move={move} />}
        <ol>
          {pairs.map((pair, index) => (
            <li key={pair[0]} data-target={index === target}>
              {pair.map(spell).join(" and ")}
              {index === target && <b>{move ? "leave" : "now"}</b>}
            </li>
          ))}
        </ol>
      </div>
      <p>Each pair starts with the first number not yet used, and its gap is one wider than the last.</p>
    </>
  );
}
