/** The ways of hiding a fleet that the expert knows. */
import { type Berth, bottomOf, leftOf, lengthOf, rightOf, topOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";
import { seclusion } from "./hiding.ts";

/** A berth as the styles see it. */
interface Spot {
  /** The middles of its end cells, as shares of the grid's sides. */
  top: number;
  left: number;
  bottom: number;
  right: number;
  /** The cells of water between it and the nearest edge, the nearest that it runs along, and the nearest corner. */
  toEdge: number;
  offshore: number;
  toCorner: number;
  seclusion: number;
  /** Whether it is for the fleet's shortest ship. */
  shortest: boolean;
}

export interface Style {
  /** Completes "a fleet hidden". Null where the style is too close to chance to be called a habit. */
  habit: string | null;
  /** How often it is expected, against 1 for a fleet drawn at random. */
  prior: number;
  /** In proportion to how often it chooses this berth for a ship of its length. */
  likes(spot: Spot): number | boolean;
}

export function spotOf(berth: Berth, rules: FleetRules): Spot {
  const { rows, columns, ships } = rules;
  const aboveOrBelow = Math.min(topOf(berth), rows - 1 - bottomOf(berth));
  const toSide = Math.min(leftOf(berth), columns - 1 - rightOf(berth));
  const toEdge = Math.min(aboveOrBelow, toSide);
  const length = lengthOf(berth);
  return {
    top: (topOf(berth) + 0.5) / rows,
    left: (leftOf(berth) + 0.5) / columns,
    bottom: (bottomOf(berth) + 0.5) / rows,
    right: (rightOf(berth) + 0.5) / columns,
    toEdge,
    offshore: length === 1 ? toEdge : topOf(berth) === bottomOf(berth) ? aboveOrBelow : toSide,
    toCorner: Math.max(aboveOrBelow, toSide),
    seclusion: seclusion(berth, rules),
    shortest: length === Math.min(...ships),
  };
}

function within(top: number, left: number, height: number, width: number): Style["likes"] {
  return (spot) => spot.top > top && spot.bottom < top + height && spot.left > left && spot.right < left + width;
}

const HALVES = [0, 0.5].flatMap((at) => [within(at, 0, 0.5, 1), within(0, at, 1, 0.5)]);
const SQUARES = [0, 0.2, 0.4].flatMap((top, _, starts) => starts.map((left) => within(top, left, 0.6, 0.6)));

/**
 * Those that matter most come first, as a large game has time for only a few. The shortest ship takes longest to find,
 * so some players take care over that one alone. A higher prior costs shots on uniform fleets.
 */
export const STYLES: readonly Style[] = [
  { habit: null, prior: 1, likes: () => true },
  { habit: "along the edges", prior: 0.03, likes: (spot) => spot.offshore === 0 },
  {
    habit: "with its shortest ship along an edge",
    prior: 0.08,
    likes: (spot) => !spot.shortest || spot.offshore === 0,
  },
  { habit: "with its shortest ship in a corner", prior: 0.03, likes: (spot) => !spot.shortest || spot.toCorner === 0 },
  { habit: null, prior: 0.01, likes: (spot) => spot.seclusion },
  { habit: "in the corners", prior: 0.003, likes: (spot) => (spot.toCorner === 1 ? 0.3 : spot.toCorner === 0) },
  { habit: "with each ship touching an edge", prior: 0.003, likes: (spot) => spot.toEdge === 0 },
  { habit: "near the edges", prior: 0.003, likes: (spot) => spot.offshore <= 1 },
  { habit: "with every ship across", prior: 0.007, likes: (spot) => spot.top === spot.bottom },
  { habit: "with every ship down", prior: 0.007, likes: (spot) => spot.left === spot.right },
  ...HALVES.map((likes) => ({ habit: "in one half of the grid", prior: 0.002, likes })),
  ...SQUARES.map((likes) => ({ habit: "close together", prior: 0.0005, likes })),
];
