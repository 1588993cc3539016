import type { JSX } from "preact";
import { waysToRoll } from "../../../core/games/craps/coach.ts";
import { decide } from "../../../core/games/craps/rules.ts";
import type { CrapsEvent, CrapsHint, CrapsOptions, CrapsView } from "../../../core/games/craps/schemas.ts";
import { POINTS, TOTALS } from "../../../core/games/craps-table/dice.ts";
import type { BoardProps } from "../../match/board.ts";
import { Dice } from "../felt/dice.tsx";
import { Puck, printed } from "../felt/puck.tsx";
import { useThrow } from "../felt/use-throw.ts";
import { callFor, sumOf } from "./call.ts";
import { Tally } from "./tally.tsx";

const ROLLS_SHOWN = 9;

/** The rule in force, printed on a curved band like a table's pass line. */
function Rule({ point }: { point: number | null }): JSX.Element {
  const [wins, loses] = point === null ? ["7 or 11 wins", "2, 3 or 12 loses"] : [`${point} wins`, "7 loses"];
  return (
    <svg class="craps-rule" viewBox="0 0 320 56" role="img" aria-label={`${wins}; ${loses}`}>
      <path d="M12 3Q160 51 308 3l8 24Q160 79 4 27z" />
      <path id="craps-rule-line" d="M6 18.5Q160 69 314 18.5" />
      <text>
        <textPath href="#craps-rule-line" startOffset="50%">
          <tspan>{wins}</tspan> · {loses}
        </textPath>
      </text>
    </svg>
  );
}

/** The hint's picture: the 36 throws stacked by total, marked by what each would do now. */
function Throws({ point }: { point: number | null }): JSX.Element {
  return (
    <div class="craps-throws" role="img" aria-label="The 36 throws by total, marked as winning or losing">
      {TOTALS.map((sum) => {
        const result = decide(point, sum);
        return (
          <div key={sum} data-result={result}>
            {Array.from({ length: waysToRoll(sum) }, (_, way) => (
              <i key={way} />
            ))}
            <b>{sum}</b>
            <small>{result === "loss" ? "lose" : result}</small>
          </div>
        );
      })}
    </div>
  );
}

function Rolls({ rolls }: Pick<CrapsView, "rolls">): JSX.Element {
  const skipped = Math.max(0, rolls.length - ROLLS_SHOWN);
  return (
    <ol class="craps-rolls" aria-label="Rolls of this game" start={skipped + 1}>
      {rolls.slice(skipped).map((dice, index) => (
        <li key={skipped + index}>{sumOf(dice)}</li>
      ))}
    </ol>
  );
}

export function Board(props: BoardProps<CrapsOptions, CrapsView, CrapsEvent, CrapsHint>): JSX.Element {
  const { view, version, events, over, canMove, busy, send, error, hint } = props;
  const { shown, tumbling, landing, toss } = useThrow({ view, over, canMove }, version, events);
  const { point, rolls } = shown.view;
  const call = callFor(shown.view);
  const ready = canMove && !busy;
  return (
    <div class="craps">
      <div class="felt">
        <Tally view={shown.view} over={shown.over} />
        <div class="craps-points">
          {POINTS.map((number) => (
            <span key={number} data-point={number === point} aria-hidden="true">
              {printed(number)}
            </span>
          ))}
          <Puck point={point} />
        </div>
        <Dice dice={view.rolls.at(-1)} tumbling={tumbling} landing={landing} />
        <div class="craps-call" data-result={call.result} data-waiting={tumbling || landing !== null}>
          <strong>{shown.over && rolls.length === 0 ? "No dice thrown" : call.headline}</strong>
          <span>{call.detail}</span>
          <Rolls rolls={rolls} />
        </div>
        <Rule point={point} />
        <div class="craps-action">
          {shown.canMove && (
            <button
              type="button"
              class="felt-roll"
              aria-disabled={!ready}
              onClick={() => ready && toss(() => send("roll"))}
            >
              Roll
            </button>
          )}
          {error && <p role="alert">{error}</p>}
        </div>
        {hint && <Throws point={view.point} />}
      </div>
    </div>
  );
}
