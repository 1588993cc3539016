import type { JSX } from "preact";
import type { Power } from "../../../core/characters/attributes.ts";
import { GOLD, WHITE } from "./palette.ts";

const WING = "M44 56Q36 38 12 36q-2 7 4 10-3 6 5 8-1 6 8 6 5 5 15 4z";
const FLAKE = "M28 15v20m-8.7-15l17.4 10m0-10l-17.4 10";

interface Mark {
  /** It is painted before the body. */
  behind?: boolean;
  /** The part of the portrait that shows this mark alone, as a viewBox. */
  frame: string;
  draw(): JSX.Element;
}

const MARKS: Partial<Record<Power, Mark>> = {
  strength: {
    frame: "18 27 84 84",
    draw: () => (
      <g fill="#55504d">
        <rect x="25" y="67" width="70" height="4" rx="2" fill="#c9c4bd" />
        <rect x="28" y="59" width="9" height="20" rx="3" />
        <rect x="83" y="59" width="9" height="20" rx="3" />
      </g>
    ),
  },
  speed: {
    behind: true,
    frame: "0 55 36 36",
    draw: () => <path d="M6 66h19M10 73h19M13 80h14" stroke="#d8431f" stroke-width="3.4" />,
  },
  flight: {
    behind: true,
    frame: "5 27 44 44",
    draw: () => (
      <g fill={WHITE}>
        <path d={WING} />
        <path d={WING} transform="matrix(-1 0 0 1 120 0)" />
      </g>
    ),
  },
  invisibility: {
    behind: true,
    frame: "-20 -20 160 160",
    draw: () => (
      <circle cx="60" cy="60" r="55" fill="none" class="ws-veil" stroke-width="3.5" stroke-dasharray="9 10.2" />
    ),
  },
  frost: {
    frame: "11 8 34 34",
    draw: () => (
      <>
        <path d={FLAKE} stroke="#1f68a8" stroke-width="5.5" />
        <path d={FLAKE} stroke="#e4f6ff" stroke-width="2.4" />
      </>
    ),
  },
  lightning: {
    frame: "73 8 38 38",
    draw: () => <path d="M91 13l-8 16h7l-3 12 14-17h-8l5-9z" fill={GOLD} />,
  },
};

/** A power that has no drawing of its own yet is shown as a star. */
const STAR: Mark = {
  frame: "92 59 24 24",
  draw: () => <path d="M104 61l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill={GOLD} />,
};

export function markOf(power: Power): Mark {
  return MARKS[power] ?? STAR;
}
