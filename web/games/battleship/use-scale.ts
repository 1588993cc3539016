import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grid } from "../../../core/games/battleship/grid.ts";

/** In pixels: the band that holds the coordinates, the least that a finger can hit, and a cell at its largest. */
export const GUTTER = 18;
const TOUCHABLE = 24;
const ZOOMED = 28;
const LARGEST = 84;
/** The page's headings, which should be on the screen along with the chart. */
const ABOVE_CHART = 180;

interface Scale {
  /** The side of a cell, with the whole chart in a square as wide as its frame. */
  whole: number;
  /** The side of a cell that can be played on, which is larger where the chart has to pan. */
  playable: number;
  width: number;
}

export function useScale(frame: RefObject<HTMLElement | null>, { rows, columns }: Grid): Scale {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void => {
      setWidth(element.clientWidth);
      // Unlike innerHeight, this stays the same while a phone's address bar slides away.
      setHeight(document.documentElement.clientHeight);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  const byWidth = (width - GUTTER) / Math.max(rows, columns);
  const byHeight = Math.max(TOUCHABLE, (height - ABOVE_CHART) / rows);
  const whole = Math.max(1, Math.floor(Math.min(LARGEST, byWidth, byHeight)));
  return { whole, playable: whole < TOUCHABLE ? ZOOMED : whole, width };
}
