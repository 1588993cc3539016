import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, type Grid, rowLetter } from "../../../core/games/battleship/grid.ts";
import { UNIT } from "./hull.tsx";
import { GUTTER, useScale } from "./use-scale.ts";

/** The pixels that a cell needs for a chance in figures, and for a coordinate of one digit or two beside another. */
const LEGIBLE = 16;
const ONE_DIGIT = 13;
const TWO_DIGITS = 18;

interface ChartProps {
  grid: Grid;
  label: string;
  /** Drawn on the water, in chart units. */
  drawing: ComponentChildren;
  /** What a cell says to a screen reader. */
  describe?(cell: Cell): string;
  /** Controls, shown only while cells are large enough to tap: one in each cell, or some laid over them all. */
  control?(cell: Cell): ComponentChildren;
  overlay?: ComponentChildren;
  /** A chart that pans brings this cell into view. */
  attention?: Cell | null;
}

/** The cell under a pointer, given an element that covers the water. It may lie off the grid. */
export function cellUnder(pointer: MouseEvent, water: Element, { rows, columns }: Grid): Cell {
  const { left, top, width, height } = water.getBoundingClientRect();
  return {
    row: Math.floor(((pointer.clientY - top) / height) * rows),
    column: Math.floor(((pointer.clientX - left) / width) * columns),
  };
}

/** Water with coordinates. One too large to play on whole pans under its coordinates, and can be zoomed out. */
export function Chart({ grid, label, drawing, describe, control, overlay, attention }: ChartProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  // A fleet is seen whole first: zoomed in, its corner of the chart may be empty.
  const [overview, setOverview] = useState(Boolean(overlay));
  const zoomedAt = useRef<Cell | null>(null);
  const { whole, playable, width } = useScale(frame, grid);
  const pans = Boolean(control || overlay) && width > 0 && playable > whole;
  const zoomedOut = pans && overview;
  const side = pans && !overview ? playable : whole;

  useLayoutEffect(() => {
    const cell = zoomedAt.current ?? attention;
    zoomedAt.current = null;
    if (!cell || !pane.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane.current;
    const reach = (at: number, scroll: number, room: number): number =>
      at * side >= scroll && (at + 1) * side + GUTTER <= scroll + room ? scroll : (at + 0.5) * side - room / 2;
    pane.current.scrollTo(reach(cell.column, scrollLeft, clientWidth), reach(cell.row, scrollTop, clientHeight));
  }, [attention?.row, attention?.column, side]);

  function zoomIn(event: TargetedMouseEvent<HTMLElement>): void {
    zoomedAt.current = cellUnder(event, event.currentTarget, grid);
    setOverview(false);
  }

  const rows = Array.from({ length: grid.rows }, (_, row) => row);
  const columns = Array.from({ length: grid.columns }, (_, column) => column);
  const crowded = side < (grid.columns > 10 ? TWO_DIGITS : ONE_DIGIT);
  const coordinate = (at: number, text: string): JSX.Element => (
    <span class={crowded && at > 0 && at % 5 !== 4 ? "visually-hidden" : undefined}>{text}</span>
  );
  const content = (cell: Cell): ComponentChildren => {
    if (control && !zoomedOut) return control(cell);
    const words = describe?.(cell);
    return words && <span class="visually-hidden">{words}</span>;
  };

  return (
    <div
      ref={frame}
      class="bs-chart"
      data-small={side < LEGIBLE}
      style={{ "--cell": `${side}px`, "--cell-pixels": side, "--gutter": `${GUTTER}px`, "--frame": `${width}px` }}
    >
      <div ref={pane} class="bs-pane" data-pans={pans && !overview}>
        <div class="bs-sheet">
          <svg class="bs-water" viewBox={`0 0 ${grid.columns * UNIT} ${grid.rows * UNIT}`} aria-hidden="true">
            {drawing}
          </svg>
          <table role={control && !zoomedOut ? "grid" : undefined} aria-label={label} aria-hidden={!describe}>
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th key={column} scope="col">
                    {coordinate(column, String(column + 1))}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row}>
                  <th scope="row">{coordinate(row, rowLetter(row))}</th>
                  {columns.map((column) => (
                    <td key={column}>{content({ row, column })}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {overlay && (
            <div class="bs-overlay" inert={zoomedOut}>
              {overlay}
            </div>
          )}
          {zoomedOut && <div class="bs-overlay bs-overview" aria-hidden="true" onClick={zoomIn} />}
        </div>
      </div>
      {pans && (
        <p class="bs-zoom">
          {overview ? "Tap a spot to go there." : "Scroll the chart to see more."}
          <button type="button" class="bs-zoom-button" onClick={() => setOverview(!overview)}>
            {overview ? "Zoom in" : "Whole chart"}
          </button>
        </p>
      )}
    </div>
  );
}
