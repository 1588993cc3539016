import type { Kind } from "../../../core/characters/attributes.ts";

/** A portrait is a painted medallion, so it keeps its colours in both themes. */
export const INK = "#2b2118";
export const WHITE = "#fffdf7";
export const BLUSH = "#ee8f7c";
export const GOLD = "#f6c544";

export const COLOURS: Record<Kind, { ground: string; coat: string; trim: string; leg: string }> = {
  human: { ground: "#f5d9a4", coat: "#c4452f", trim: "#e3aa7c", leg: "#3f6a9b" },
  robot: { ground: "#a9d6d2", coat: "#d3dae0", trim: "#27425a", leg: "#93a1ad" },
  beast: { ground: "#c6dba0", coat: "#d47c35", trim: "#fae5c3", leg: "#d47c35" },
  insect: { ground: "#f4c7bb", coat: "#3f9468", trim: "#b7dd78", leg: "#2f6e4e" },
  spirit: { ground: "#aaa2dc", coat: "#f8f5ff", trim: "#d9d2f5", leg: "#f8f5ff" },
};

export const OUTLINE = {
  stroke: INK,
  "stroke-width": 1.8,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;
