import type { JSX } from "preact";
import type { CustomiseProps, GamePage } from "../../match/board.ts";
import { TextField } from "../../ui/text-field.tsx";
import { landingTime } from "../felt/use-throw.ts";
import { Board } from "./board.tsx";
import "../felt/felt.css";
import "./craps.css";

function Customise({ options, onChange }: CustomiseProps): JSX.Element {
  return (
    <TextField
      label="Games in the series (1 to 100)"
      name="games"
      numeric
      placeholder="3"
      value={String(options.games ?? "")}
      onInput={(games) => onChange(games === "" ? {} : { games })}
    />
  );
}

function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        Roll two dice and add them up. On the first roll of a game, <strong>7 or 11 wins</strong> and{" "}
        <strong>2, 3 or 12 loses</strong>.
      </p>
      <p>
        Any other total becomes your <strong>point</strong>, and the puck moves onto it. Keep rolling: the point wins, a
        7 loses, and nothing else counts.
      </p>
      <p>Win more games than you lose to take the series. It is all luck: you win about 49 games in 100.</p>
    </>
  );
}

const page: GamePage = { Board, Customise, HowToPlay, playTime: landingTime };
export default page;
