/** The styles as tables: how many times likelier each style makes each berth than chance does. */
import { type Berth, bottomOf, leftOf, lengthOf, topOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";
import { OpenWater } from "./open-water.ts";
import { STYLES, type Style, spotOf } from "./styles.ts";

/** The most figures to keep for one game. A classic one has 18,400. */
const MOST_FIGURES = 30_000;
/** Nobody keeps to a habit with every ship: this share of them is put anywhere. */
const STRAY = 0.13;

export class Leanings {
  readonly styles: readonly Style[];
  /** A row for each berth, with a figure for each of `styles`. */
  readonly figures: Float64Array;
  private readonly lengths: number[];

  constructor(private readonly rules: FleetRules) {
    this.lengths = [...new Set(rules.ships)];
    const marks = new Uint8Array(rules.rows * rules.columns);
    const rows = 2 * marks.length * this.lengths.length;
    this.styles = STYLES.slice(0, Math.max(1, Math.floor(MOST_FIGURES / rows)));
    this.figures = new Float64Array(rows * this.styles.length);
    const afloat = this.lengths.map((length) => ({ length, count: 1 }));
    if (this.styles.length === 1) return;
    for (const berths of new OpenWater({ ...rules, marks, afloat }).berths()) this.fill(berths);
  }

  /** `berths` are all those of one length. */
  private fill(berths: readonly Berth[]): void {
    const { figures, styles } = this;
    const spots = berths.map((berth) => spotOf(berth, this.rules));
    const rows = berths.map((berth) => this.rowOf(berth));
    styles.forEach(({ likes }, style) => {
      const liked = spots.map(likes);
      let total = 0;
      for (let at = 0; at < rows.length; at++) total += +(liked[at] as number);
      const scale = ((1 - STRAY) * rows.length) / total;
      for (let at = 0; at < rows.length; at++)
        figures[(rows[at] as number) + style] = total === 0 ? 1 : STRAY + scale * +(liked[at] as number);
    });
  }

  /** Where the berth's figures begin. */
  rowOf(berth: Berth): number {
    const { rows, columns } = this.rules;
    const cell = (this.lengths.indexOf(lengthOf(berth)) * rows + topOf(berth)) * columns + leftOf(berth);
    return (2 * cell + Number(bottomOf(berth) > topOf(berth))) * this.styles.length;
  }

  /** The berth's figures, each times its style's weight, added up. */
  blend(berth: Berth, weights: Float64Array): number {
    const row = this.rowOf(berth);
    let sum = 0;
    for (let style = 0; style < weights.length; style++)
      sum += (weights[style] as number) * (this.figures[row + style] as number);
    return sum;
  }

  /** By style: the mean figure of these berths. */
  meanOver(berths: readonly Berth[]): Float64Array {
    const mean = new Float64Array(this.styles.length);
    for (const berth of berths) {
      const row = this.rowOf(berth);
      for (let style = 0; style < mean.length; style++) (mean[style] as number) += this.figures[row + style] as number;
    }
    return mean.map((sum) => (berths.length > 0 ? sum / berths.length : 1));
  }
}

let latest: { key: string; leanings: Leanings } | undefined;

/** Making the tables costs several moves' time, and the next move is nearly always in a game of the same size. */
export function leaningsFor(rules: FleetRules): Leanings {
  const key = [rules.rows, rules.columns, rules.ships].join();
  if (latest?.key !== key) latest = { key, leanings: new Leanings(rules) };
  return latest.leanings;
}
