import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grid } from "../../../functions/games/battleship/grid.ts";

/** In pixels: the band that holds the coordinates, the least that a finger can hit, and a cell at its largest. */
export const GUTTER = 18;
const TOUCHABLE = 24;
const ZOOMED = 28;
const LARGEST = 84;

interface Scale {
  /** The side of a cell, with the whole chart in a square as wide as its frame. */
  whole: number;
  /** The side of a cell that can be played on, which is larger where the chart has to pan. */
  playable: number;
  width: number;
}

export function useScale(frame: RefObject<HTMLElement | null>, { rows, columns }: Grid): Scale {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const whole = Math.max(1, Math.min(LARGEST, Math.floor((width - GUTTER) / Math.max(rows, columns))));
  return { whole, playable: whole < TOUCHABLE ? ZOOMED : whole, width };
}
