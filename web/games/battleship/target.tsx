import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Cell, cellName, cellNamed, type Grid } from "../../../core/games/battleship/grid.ts";
import type { BattleshipHint } from "../../../core/games/battleship/schemas.ts";
import { uncover } from "../../ui/motion.ts";
import { Chart } from "./chart.tsx";
import { HeatMap, percent } from "./heat-map.tsx";
import { ARROWS, isPlainKey, JUMPS, within } from "./keys.ts";
import { Chosen, Sights } from "./marks.tsx";
import { describer, type Side } from "./side.ts";
import { SideDrawing, Waters } from "./waters.tsx";

interface TargetProps {
  side: Side;
  grid: Grid;
  /** It is the viewer's turn. */
  ready: boolean;
  busy: boolean;
  hint: BattleshipHint | null;
  /** In a review, the move that was played next. */
  played?: string;
  replay?: boolean;
  error: string | null;
  /** The control that had the focus has just gone. */
  takeFocus: boolean;
  send(move: string): Promise<boolean>;
}

/** The opponent's waters: a grid with one tab stop, which the arrow keys move. */
export function Target({
  side,
  grid,
  ready,
  busy,
  hint,
  played: playedMove,
  replay,
  error,
  takeFocus,
  send,
}: TargetProps): JSX.Element {
  const played = playedMove?.match(/^fire (\w+)$/)?.[1];
  const last = side.shots.at(-1)?.cell;
  const [cursor, setCursor] = useState(last ?? "A1");
  const [aimed, setAimed] = useState<Cell | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const fired = new Set(side.shots.map(({ cell }) => cell));
  const advised = hint?.cell ?? null;
  const sighted = aimed ?? (advised === null ? null : cellNamed(advised));
  const attention = advised ?? last;
  const buttonAt = (name: string): HTMLElement | null | undefined =>
    root.current?.querySelector<HTMLElement>(`[data-cell="${name}"]`);

  useEffect(() => {
    if (takeFocus) buttonAt(cursor)?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (advised === null) return;
    setCursor(advised);
    // In a replay the page stays still, under the finger that steps through it.
    if (!replay) uncover(buttonAt(advised));
  }, [advised]);

  async function fire(cell: Cell): Promise<void> {
    setCursor(cellName(cell));
    if (!ready || busy || fired.has(cellName(cell))) return;
    setAimed(cell);
    await send(`fire ${cellName(cell)}`);
    setAimed(null);
  }

  function steer(event: KeyboardEvent, { row, column }: Cell): void {
    // A key still held from "Start battle" must not fire the first shot.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = ARROWS[event.key] ?? JUMPS[event.key];
    if (!step || !isPlainKey(event)) return;
    event.preventDefault();
    const next = cellName({
      row: within(row + step.row, grid.rows - 1),
      column: within(column + step.column, grid.columns - 1),
    });
    setCursor(next);
    buttonAt(next)?.focus({ preventScroll: true });
    buttonAt(next)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  const known = describer(side);
  function describe(cell: Cell): string {
    const chance = fired.has(cellName(cell)) ? undefined : hint?.probabilities?.[cell.row]?.[cell.column];
    const words = [
      known(cell),
      chance !== undefined && `${percent(chance)}%`,
      cellName(cell) === advised && "advised",
      cellName(cell) === played && "chosen",
    ];
    return words.filter(Boolean).join(", ");
  }

  function control(cell: Cell): JSX.Element {
    const name = cellName(cell);
    const words = describe(cell);
    return (
      <button
        type="button"
        data-cell={name}
        data-repeatable
        tabIndex={name === cursor ? 0 : -1}
        aria-label={words === "" ? name : `${name}, ${words}`}
        aria-disabled={!ready || fired.has(name)}
        onClick={() => fire(cell)}
        onKeyDown={(event) => steer(event, cell)}
      />
    );
  }

  const heat = (hint?.probabilities ?? [])
    .flatMap((chances, row) => chances.map((chance, column) => ({ row, column, chance })))
    .filter((cell) => cell.chance > 0 && !fired.has(cellName(cell)));
  const drawing = (
    <>
      <SideDrawing side={side} />
      {heat.length > 0 && <HeatMap cells={heat} />}
      {played && <Chosen cell={cellNamed(played)} />}
      {sighted && <Sights cell={sighted} />}
    </>
  );

  return (
    <Waters side={side} rank="major" ready={ready}>
      <div ref={root} class="bs-target" data-heat={heat.length > 0}>
        <Chart
          grid={grid}
          label="Target chart"
          drawing={drawing}
          describe={describe}
          control={control}
          attention={attention === undefined ? null : cellNamed(attention)}
        />
        {replay && (
          <p class={played ? "bs-key" : "bs-key bs-unused"}>Dashed square: the shot taken. Sights: the expert's.</p>
        )}
        {error && (
          <p class="bs-fault" role="alert">
            {error}
          </p>
        )}
      </div>
    </Waters>
  );
}
