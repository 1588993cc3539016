/** Where a ship that has not been hit can lie: within a straight run of clear cells. */
import { type Berth, berthAt } from "../berth.ts";
import { CLEAR, type Evidence } from "./evidence.ts";

interface Run {
  row: number;
  column: number;
  down: boolean;
  size: number;
}

export class OpenWater {
  /** By kind: how many berths it has. */
  readonly room: number[];
  private readonly runs: Run[] = [];
  private listed: Berth[][] | null = null;

  constructor(private readonly evidence: Pick<Evidence, "rows" | "columns" | "marks" | "afloat">) {
    const { rows, columns, afloat } = evidence;
    const bySize = new Int32Array(Math.max(rows, columns) + 1);
    for (let row = 0; row < rows; row++) this.scan(row, false);
    for (let column = 0; column < columns; column++) this.scan(column, true);
    for (const { size } of this.runs) (bySize[size] as number)++;
    this.room = afloat.map(({ length }) => {
      let berths = 0;
      for (let size = length; size < bySize.length; size++) berths += (bySize[size] as number) * (size - length + 1);
      // A ship of one cell is the same across and down.
      return length === 1 ? berths / 2 : berths;
    });
  }

  private scan(line: number, down: boolean): void {
    const { rows, columns, marks } = this.evidence;
    const side = down ? rows : columns;
    const stride = down ? columns : 1;
    for (let at = 0, size = 0, cell = down ? line : line * columns; at <= side; at++, cell += stride) {
      if (at < side && marks[cell] === CLEAR) size++;
      else if (size > 0) {
        this.runs.push({ row: down ? at - size : line, column: down ? line : at - size, down, size });
        size = 0;
      }
    }
  }

  /** By kind. */
  berths(): Berth[][] {
    this.listed ??= this.evidence.afloat.map(({ length }) => {
      const berths: Berth[] = [];
      for (const { row, column, down, size } of this.runs) {
        if (down && length === 1) continue;
        for (let at = 0; at + length <= size; at++) {
          berths.push(berthAt(down ? row + at : row, down ? column : column + at, length, down));
        }
      }
      return berths;
    });
    return this.listed;
  }

  /** For each cell, how many ships lie on it on average, if `ships[kind]` of each are dropped with no regard for the rest. */
  density(ships: readonly number[]): Float64Array {
    const { columns, marks } = this.evidence;
    const density = new Float64Array(marks.length);
    const profiles: Float64Array[] = [];
    for (const { row, column, down, size } of this.runs) {
      profiles[size] ??= this.profile(size, ships);
      const profile = profiles[size];
      const stride = down ? columns : 1;
      for (let at = 0, cell = row * columns + column; at < size; at++, cell += stride) {
        (density[cell] as number) += profile[at] as number;
      }
    }
    return density;
  }

  /** The density along one run. */
  private profile(size: number, ships: readonly number[]): Float64Array {
    const { afloat } = this.evidence;
    const profile = new Float64Array(size);
    for (let kind = 0; kind < afloat.length; kind++) {
      const length = afloat[kind]?.length as number;
      if (length > size || ships[kind] === 0) continue;
      const each = (ships[kind] as number) / (this.room[kind] as number) / (length === 1 ? 2 : 1);
      const most = Math.min(length, size - length + 1);
      for (let at = 0; at < size; at++) (profile[at] as number) += each * Math.min(at + 1, size - at, most);
    }
    return profile;
  }
}
