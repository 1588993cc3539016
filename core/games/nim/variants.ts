import type { Preset } from "../game.ts";

export const VARIANTS = ["basket", "heaps", "subtraction", "fibonacci", "wythoff"] as const;
export type Variant = (typeof VARIANTS)[number];

interface Setup {
  name: string;
  /** The piles when none are given. */
  piles: readonly string[];
  /** Null where the player chooses. */
  pileCount: 1 | 2 | null;
  allowsMisere: boolean;
}

export const SETUPS: Record<Variant, Setup> = {
  basket: { name: "Basket", piles: ["21"], pileCount: 1, allowsMisere: true },
  heaps: { name: "Heaps", piles: ["1", "3", "5", "7"], pileCount: null, allowsMisere: true },
  subtraction: { name: "Subtraction", piles: ["20"], pileCount: null, allowsMisere: true },
  fibonacci: { name: "Fibonacci", piles: ["20"], pileCount: 1, allowsMisere: false },
  wythoff: { name: "Wythoff", piles: ["7", "10"], pileCount: 2, allowsMisere: false },
};

export const DEFAULT_TAKES: readonly number[] = [1, 3, 4];

/** Whoever moves first can win each of these, except Marienbad, whose fame is that they cannot. */
export const PRESETS: readonly Preset[] = [
  { id: "basket", name: "Basket of 21", options: { variant: "basket", piles: ["21"] } },
  { id: "heaps", name: "Three heaps", options: { variant: "heaps", piles: ["3", "4", "5"] } },
  { id: "marienbad", name: "Marienbad", options: { variant: "heaps", piles: ["1", "3", "5", "7"], misere: true } },
  {
    id: "subtraction",
    name: "One, three or four",
    options: { variant: "subtraction", piles: ["20"], takes: [1, 3, 4] },
  },
  { id: "fibonacci", name: "Fibonacci", options: { variant: "fibonacci", piles: ["20"] } },
  { id: "wythoff", name: "Wythoff", options: { variant: "wythoff", piles: ["7", "10"] } },
];
