import { type Berth, bottomOf, leftOf, rightOf, topOf } from "../berth.ts";
import type { Evidence } from "./evidence.ts";

/**
 * Weighted berths, summed so that four look-ups give the weight that any other berth would clash with: those that
 * start early enough to meet it, less those that also end too soon.
 */
export class Overlaps {
  /** Four running totals for each grid point, one for each corner of a berth. */
  private readonly corners: Float64Array;
  private readonly stride: number;
  private readonly margin: number;

  constructor({ rows, columns, gap }: Evidence, berths: readonly Berth[], weightAt: (index: number) => number) {
    const stride = 4 * (columns + 2);
    const corners = new Float64Array(stride * (rows + 2));
    for (let at = 0; at < berths.length; at++) {
      const berth = berths[at] as Berth;
      const weight = weightAt(at);
      const top = topOf(berth) * stride;
      const left = leftOf(berth) * 4;
      const below = (bottomOf(berth) + 1 + gap) * stride;
      const beyond = (rightOf(berth) + 1 + gap) * 4;
      (corners[top + left] as number) += weight;
      (corners[top + beyond + 1] as number) += weight;
      (corners[below + left + 2] as number) += weight;
      (corners[below + beyond + 3] as number) += weight;
    }
    for (let first = 0; first < corners.length; first += stride) {
      for (let at = first + 4; at < first + stride; at++) (corners[at] as number) += corners[at - 4] as number;
    }
    for (let at = stride; at < corners.length; at++) (corners[at] as number) += corners[at - stride] as number;
    this.corners = corners;
    this.stride = stride;
    this.margin = gap;
  }

  against(berth: Berth): number {
    const { corners, stride, margin } = this;
    const top = topOf(berth) * stride;
    const left = leftOf(berth) * 4;
    const bottom = (bottomOf(berth) + margin) * stride;
    const right = (rightOf(berth) + margin) * 4;
    return (
      (corners[bottom + right] as number) -
      (corners[bottom + left + 1] as number) -
      (corners[top + right + 2] as number) +
      (corners[top + left + 3] as number)
    );
  }
}
