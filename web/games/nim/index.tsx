import type { JSX } from "preact";
import type { GamePage } from "../../match/board.ts";
import { Board } from "./board.tsx";
import { Customise } from "./customise.tsx";
import { playTime } from "./use-playback.ts";
import "./table.css";
import "./slots.css";
import "./basket.css";
import "./rows.css";
import "./pictures/pictures.css";

function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        Take turns to remove balls. <strong>Whoever takes the last one wins</strong>, or in a misère game, loses. The
        number on a ball is how many you take by choosing it: tap it, or reach it with the arrow keys and press Enter.
      </p>
      <p>
        From the <strong>basket</strong> you take 1 to 4. In <strong>heaps</strong> you take as many as you like from
        one pile. <strong>Subtraction</strong> allows only certain amounts, and ends when none of them can be taken.
      </p>
      <p>
        In <strong>Fibonacci</strong> the first move must leave something, and after that you take at most twice what
        was just taken. In <strong>Wythoff</strong> you take any number from one pile, or the same from both.
      </p>
      <p>There is no luck in Nim. Each variant has a secret, and a hint will show it to you.</p>
    </>
  );
}

const page: GamePage = { Board, Customise, HowToPlay, playTime, pictureBelow: true };
export default page;
