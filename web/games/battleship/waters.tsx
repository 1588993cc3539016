import "./board.css";
import "./chart.css";
import "./drawing.css";
import type { ComponentChildren, JSX } from "preact";
import { cellNamed, type Grid } from "../../../core/games/battleship/grid.ts";
import { Chart } from "./chart.tsx";
import { FleetList } from "./fleet-list.tsx";
import { Hull, hullTransform } from "./hull.tsx";
import { centreOn, LastShot, Mark } from "./marks.tsx";
import { describer, outcomeWords, type Side } from "./side.ts";

/** The hulls in view, and the shots over them. */
export function SideDrawing({ side: { hulls, shots, fresh, sunk } }: { side: Side }): JSX.Element {
  const last = shots.at(-1);
  return (
    <>
      {hulls.map(({ ship, placement }) => (
        <g key={ship.name} transform={hullTransform(placement)} data-sunk={sunk.includes(ship.name)}>
          <Hull ship={ship} />
        </g>
      ))}
      {shots.map(({ cell, outcome }) => (
        <g key={cell} transform={centreOn(cellNamed(cell))} data-shot={cell} data-fresh={fresh.includes(cell)}>
          <g class={outcome !== "miss" && hulls.length > 0 ? "bs-on-hull" : undefined}>
            <Mark outcome={outcome} />
          </g>
          {fresh.includes(cell) && <circle class="bs-ripple" data-outcome={outcome} r="4" />}
        </g>
      ))}
      {last && <LastShot cell={cellNamed(last.cell)} />}
    </>
  );
}

interface WatersProps {
  side: Side;
  /** "minor" is the player's own chart, which gives way to the one that they fire at. */
  rank: "major" | "minor";
  ready?: boolean;
  children: ComponentChildren;
}

/** The frame round a chart: whose it is, the last shot, and what is afloat. */
export function Waters({ side, rank, ready, children }: WatersProps): JSX.Element {
  const last = side.shots.at(-1);
  return (
    <section class={`bs-waters bs-${rank}`} aria-label={side.title} data-ready={ready}>
      <header>
        <h2>{side.title}</h2>
        <p class="bs-latest" data-outcome={last?.outcome}>
          {last ? `${last.cell}: ${outcomeWords(last)}` : side.waiting}
        </p>
      </header>
      {children}
      <FleetList ships={side.ships} sunk={side.sunk} />
    </section>
  );
}

/** Waters to look at, not to fire at. */
export function Watched({ side, rank, grid }: Pick<WatersProps, "side" | "rank"> & { grid: Grid }): JSX.Element {
  return (
    <Waters side={side} rank={rank}>
      <Chart grid={grid} label="Chart" drawing={<SideDrawing side={side} />} describe={describer(side)} />
    </Waters>
  );
}
