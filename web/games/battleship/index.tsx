import type { JSX } from "preact";
import type { BattleshipView } from "../../../core/games/battleship/schemas.ts";
import { counted } from "../../../core/input/text.ts";
import type { GamePage } from "../../match/board.ts";
import { Board } from "./board.tsx";
import { Customise } from "./customise.tsx";
import { Legend } from "./legend.tsx";
import { playTime } from "./use-salvo.ts";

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
      <Legend />
      <p>On a keyboard, the arrows move a ship or your aim, and Enter turns or fires.</p>
    </>
  );
}

function endNote({ shots, seat }: BattleshipView, names: readonly string[]): string {
  const sentences = shots.map(({ length }, gunner) => `${names[gunner]} took ${counted(length, "shot")}.`);
  return shots.flat().length === 0 ? "" : (seat === 1 ? sentences.reverse() : sentences).join(" ");
}

const page: GamePage = { Board, Customise, HowToPlay, playTime, endNote, hintFloats: true };
export default page;
