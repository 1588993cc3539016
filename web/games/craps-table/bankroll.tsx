import type { ComponentChildren, JSX } from "preact";
import { CENTS } from "../../../core/games/craps-table/house.ts";
import { chips } from "../../../core/games/craps-table/money.ts";
import type { TableView } from "../../../core/games/craps-table/schemas.ts";
import { counted } from "../../../core/input/text.ts";
import { RecentRolls } from "./header.tsx";

/** The chart is at least this many rolls wide, so that the first few do not look like a trend. */
const LEAST_SPAN = 12;

function Chart({ view: { history, rolls, worth, options } }: { view: TableView }): JSX.Element {
  const start = options.bankroll * CENTS;
  const samples = [
    ...history.worth.map((value, index) => [index * history.every, value] as const),
    [rolls, worth] as const,
  ];
  const values = samples.map(([, value]) => value);
  const margin = Math.max(...values) === Math.min(...values) ? Math.min(start, 10 * options.minBet * CENTS) : 0;
  const [low, high] = [Math.min(...values) - margin, Math.max(...values) + margin];
  const span = Math.max(rolls, LEAST_SPAN);
  const x = (roll: number): number => (100 * roll) / span;
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  const line = samples.map(([roll, value]) => `${x(roll)} ${y(value)}`).join(" ");
  const summary = `Chips over ${counted(rolls, "roll")}: ${chips(start)} at the start, ${chips(worth)} now.`;
  return (
    <div class="casino-chart" role="img" aria-label={summary}>
      <div>
        <span>{chips(high)}</span>
        <span>{chips(low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="casino-chart-area" d={`M${line}V${y(start)}z`} />
        <path class="casino-chart-start" d={`M0 ${y(start)}H100`} />
        <path class="casino-chart-line" d={`M${line}`} />
        <path class="casino-chart-now" d={`M${x(rolls)} ${y(worth)}h0.001`} />
      </svg>
      <p>
        <span>Start</span>
        <span>Roll {span}</span>
      </p>
    </div>
  );
}

export function BankrollPanel({ view, children }: { view: TableView; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Bankroll</h2>
      <Chart view={view} />
      <p class="muted">
        {chips(view.worth)} after {counted(view.rolls, "roll")}, counting bets on the table. The dashed line is the
        start.
      </p>
      {view.rolls > 0 && <RecentRolls recent={view.recent} />}
      {children}
    </section>
  );
}
