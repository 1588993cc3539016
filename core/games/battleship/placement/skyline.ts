/**
 * Packs ships from the top edge down. It takes a corner of the narrowest notch in what is filled so far, and either
 * starts a ship there or gives the corner up as water. Kept apart, each ship carries a margin below and to its right.
 */
import { type Berth, berthAt, gapOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";
import { MAX_SIDE } from "../grid.ts";

/** One way to lay a ship of some length. */
export interface Lie {
  length: number;
  down: boolean;
}

export interface Plan {
  /** In the order to try them. */
  lies: readonly Lie[];
  steps: number;
  /** Gives up one cell at a time, which misses no packing. Otherwise a whole notch goes at once, which is quicker. */
  thorough: boolean;
}

export class Skyline {
  /** The ships laid so far: the whole fleet, once `search` succeeds. */
  readonly laid: Berth[] = [];
  /** Below zero if the search was cut short. */
  steps: number;
  private readonly gap: number;
  private readonly width: number;
  private readonly height: number;
  /** How far down each column is filled. */
  private readonly filled: number[];
  /** Each length once, longest first. */
  private readonly lengths: number[];
  /** By length: the ships still to lay. */
  private readonly waiting: number[] = new Array(MAX_SIDE + 1).fill(0);
  /** By size: the unbroken runs of free cells, across and down. */
  private readonly across: number[] = new Array(MAX_SIDE + 2).fill(0);
  private readonly down: number[] = new Array(MAX_SIDE + 2).fill(0);
  private readonly deadEnds = new Set<number>();

  constructor(
    private readonly rules: FleetRules,
    private readonly plan: Plan,
  ) {
    this.gap = gapOf(rules);
    this.width = rules.columns + this.gap;
    this.height = rules.rows + this.gap;
    this.filled = new Array(this.width).fill(0);
    this.steps = plan.steps;
    this.lengths = [...new Set(rules.ships)].sort((a, b) => b - a);
    for (const length of rules.ships) (this.waiting[length] as number)++;
  }

  search(): boolean {
    const area = this.rules.ships.reduce((sum, length) => sum + (length + this.gap) * (1 + this.gap), 0);
    return this.extend(this.width * this.height - area);
  }

  /** `spare` is how many more cells may be left as water. */
  private extend(spare: number): boolean {
    if (this.laid.length === this.rules.ships.length) return true;
    if (spare < 0 || --this.steps < 0) return false;
    const key = this.fingerprint();
    if (this.deadEnds.has(key)) return false;
    this.measureRuns();
    if (this.runsHoldShips() && this.runsCanFill(spare) && this.fillNotch(spare)) return true;
    this.deadEnds.add(key);
    return false;
  }

  /** 52 bits, so that two positions of one search are most unlikely to share it. */
  private fingerprint(): number {
    const { filled, lengths, waiting, width } = this;
    let high = 1;
    let low = 1;
    for (let at = 0; at < width + lengths.length; at++) {
      const value = (at < width ? filled[at] : waiting[lengths[at - width] as number]) as number;
      high = Math.imul(high ^ (high >>> 15) ^ value, 0x2c1b3c6d);
      low = Math.imul(low ^ (low >>> 13) ^ value, 0x297a2d39);
    }
    return (high >>> 0) * 2 ** 20 + (low >>> 12);
  }

  private measureRuns(): void {
    const { filled, width, height, across, down } = this;
    for (let size = 0; size < across.length; size++) across[size] = down[size] = 0;
    for (let column = 0; column < width; column++) {
      const level = filled[column] as number;
      (down[height - level] as number)++;
      let left = column - 1;
      while (left >= 0 && (filled[left] as number) < level) left--;
      if (left >= 0 && filled[left] === level) continue;
      let right = column + 1;
      while (right < width && (filled[right] as number) <= level) right++;
      (across[right - left - 1] as number) += this.rim(left, right) - level;
    }
  }

  /** The shallower of two columns. Beyond the grid counts as full. */
  private rim(left: number, right: number): number {
    const { filled, width, height } = this;
    return Math.min(left < 0 ? height : (filled[left] as number), right < width ? (filled[right] as number) : height);
  }

  /** Whether, for each length, the runs have room for every ship that is as long or longer. */
  private runsHoldShips(): boolean {
    const { gap, waiting, across, down } = this;
    let lines = 0;
    let cells = 0;
    for (const length of this.lengths) {
      if (waiting[length] === 0) continue;
      const size = length + gap;
      lines += (waiting[length] as number) * (1 + gap);
      cells += (waiting[length] as number) * (1 + gap) * size;
      let roomForLines = 0;
      let roomForCells = 0;
      for (let run = size; run < across.length; run++) {
        const count = (across[run] as number) + (down[run] as number);
        roomForLines += count * ((run / size) | 0);
        roomForCells += count * run;
      }
      if (roomForLines < lines || roomForCells < cells) return false;
    }
    return true;
  }

  /** A run is filled by ships along it and ships across it. What no sum of those can fill must be water. */
  private runsCanFill(spare: number): boolean {
    const { gap, waiting, across, down } = this;
    let sums = 1;
    for (const length of this.lengths) {
      for (let ship = waiting[length] as number; ship > 0; ship--)
        sums |= (sums << (1 + gap)) | (sums << (length + gap));
    }
    let waterAcross = 0;
    let waterDown = 0;
    for (let run = 1, short = 0; run < across.length; run++) {
      short = (sums >> run) & 1 ? 0 : short + 1;
      waterAcross += short * (across[run] as number);
      waterDown += short * (down[run] as number);
    }
    return waterAcross <= spare && waterDown <= spare;
  }

  private fillNotch(spare: number): boolean {
    const { filled, width, height, gap, waiting } = this;
    let first = -1;
    let span = width + 1;
    for (let start = 0, end = 1; start < width; start = end++) {
      while (end < width && filled[end] === filled[start]) end++;
      if (end - start >= span || this.rim(start - 1, end) <= (filled[start] as number)) continue;
      first = start;
      span = end - start;
    }
    if (first < 0) return false;
    const level = filled[first] as number;
    let anyFits = false;
    for (const { length, down } of this.plan.lies) {
      const wide = (down ? 1 : length) + gap;
      const tall = (down ? length : 1) + gap;
      if (waiting[length] === 0 || wide > span || level + tall > height) continue;
      anyFits = true;
      (waiting[length] as number)--;
      this.laid.push(berthAt(level, first, length, down));
      if (this.raise(first, wide, tall, spare)) return true;
      this.laid.pop();
      (waiting[length] as number)++;
      if (this.steps < 0) return false;
    }
    if (anyFits && this.plan.thorough) return this.raise(first, 1, 1, spare - 1);
    const depth = this.rim(first - 1, first + span) - level;
    return this.raise(first, span, depth, spare - span * depth);
  }

  private raise(first: number, wide: number, tall: number, spare: number): boolean {
    for (let column = first; column < first + wide; column++) (this.filled[column] as number) += tall;
    if (this.extend(spare)) return true;
    for (let column = first; column < first + wide; column++) (this.filled[column] as number) -= tall;
    return false;
  }
}
