import type { JSX } from "preact";
import type { GamePage } from "../../match/board.ts";
import { Board } from "./board.tsx";
import { Customise } from "./customise.tsx";
import { Mark } from "./marks.tsx";
import { playTime } from "./use-salvo.ts";
import "./board.css";
import "./chart.css";
import "./drawing.css";

const LEGEND = [
  ["miss", "Miss"],
  ["hit", "Hit"],
  ["sunk", "Sunk"],
] as const;

function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        Hide your fleet, then take turns to fire at your opponent's chart. The first to <strong>sink every ship</strong>{" "}
        wins.
      </p>
      <p>
        Your ships start out shuffled. Drag one to move it and tap it to turn it; a tap on open water sends the last one
        that you touched there.
      </p>
      <p class="bs-legend">
        {LEGEND.map(([outcome, word]) => (
          <span key={outcome}>
            <svg viewBox="-6 -6 12 12" aria-hidden="true">
              <Mark outcome={outcome} />
            </svg>
            {word}
          </span>
        ))}
      </p>
      <p>
        A sinking names the ship, but not its cells: where ships may touch, a line of hits can belong to two of them.
        The hint gives each cell's chance of holding a ship, in per cent.
      </p>
      <p>On a keyboard, the arrows move a ship or your aim, and Enter turns or fires.</p>
    </>
  );
}

const page: GamePage = { Board, Customise, HowToPlay, playTime, hintFloats: true };
export default page;
