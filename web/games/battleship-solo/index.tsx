import type { JSX } from "preact";
import type { BattleshipHint } from "../../../core/games/battleship/schemas.ts";
import type { SoloEvent, SoloOptions, SoloView } from "../../../core/games/battleship-solo/schemas.ts";
import { counted } from "../../../core/input/text.ts";
import type { BoardProps, GamePage } from "../../match/board.ts";
import { LONGEST_BESIDE } from "../battleship/board.tsx";
import { Customise } from "../battleship/customise.tsx";
import { Legend } from "../battleship/legend.tsx";
import { sideOf } from "../battleship/side.ts";
import { Target } from "../battleship/target.tsx";
import { useSalvo } from "../battleship/use-salvo.ts";
import { Watched } from "../battleship/waters.tsx";

function Board(props: BoardProps<SoloOptions, SoloView, SoloEvent, BattleshipHint>): JSX.Element {
  const { view, events, version, seat, canMove, busy, send, error, hint, replay, played } = props;
  const { rules, shots } = view;
  const title = shots[0].length === 0 ? "The hidden fleet" : counted(shots[0].length, "shot");
  const side = sideOf(view, 1, title, useSalvo(version, events));
  return (
    <div class="bs">
      {!rules.touching && <p class="bs-rules">Ships never touch.</p>}
      <div class={Math.max(rules.rows, rules.columns) > LONGEST_BESIDE ? "bs-layout" : "bs-layout bs-beside bs-solo"}>
        {seat === null ? (
          <Watched side={side} rank="major" grid={rules} />
        ) : (
          <Target
            {...{ side, busy, hint, replay, played, error, send }}
            grid={rules}
            ready={canMove}
            takeFocus={false}
          />
        )}
      </div>
    </div>
  );
}

function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        A fleet is hidden at random, and never fires back. Sink every ship in <strong>as few shots as you can</strong>.
      </p>
      <Legend />
      <p>On a keyboard, the arrows move your aim, and Enter fires.</p>
    </>
  );
}

/** Where the fleet was sunk, the result itself gives the count. */
function endNote({ shots, sunk, ships }: SoloView): string {
  if (sunk[0].length === ships.length) return "";
  return `${sunk[0].length} of ${counted(ships.length, "ship")} sunk, in ${counted(shots[0].length, "shot")}.`;
}

const page: GamePage = {
  Board,
  Customise: (props) => <Customise {...props} solo />,
  HowToPlay,
  endNote,
  hintFloats: true,
};
export default page;
