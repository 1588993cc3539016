import type { JSX } from "preact";
import { spell } from "../../../../core/games/nim/amount.ts";
import type { Columns } from "../../../../core/games/nim/schemas.ts";
import { findPattern } from "../../../../core/games/nim/theory/subtraction.ts";
import { nimSum } from "../../../../core/games/nim/theory/sums.ts";
import type { PictureProps } from "./picture-props.ts";

const MOST_COLUMNS = 6;
/** Long numbers need wider headings. */
const FEWER_COLUMNS = 4;
const MOST_WORTHS = 21;

function bitLength(value: bigint): number {
  return value.toString(2).length;
}

function hasBit(value: bigint, bit: number): boolean {
  return ((value >> BigInt(bit)) & 1n) === 1n;
}

function Size({ bit }: { bit: number }): JSX.Element {
  return bit < 10 ? (
    <span>{2 ** bit}</span>
  ) : (
    <span>
      2<sup>{bit}</sup>
    </span>
  );
}

function short(value: bigint): string {
  const digits = String(value);
  return digits.length > 4 ? `…${digits.slice(-3)}` : digits;
}

function Worths({ takes }: { takes: readonly number[] }): JSX.Element {
  const { values, period } = findPattern(takes);
  const shown = values.slice(0, MOST_WORTHS).join(", ");
  return (
    <p>
      Piles of 0, 1, 2… are worth {shown}
      {values.length > MOST_WORTHS ? `…, and in time repeat every ${period}.` : `, and the last ${period} then repeat.`}
    </p>
  );
}

export function BinaryColumns({ picture, position, move }: PictureProps<Columns>): JSX.Element {
  const values = picture.values.map(BigInt);
  const left = picture.after.map(BigInt);
  const sum = BigInt(picture.sum);
  const width = Math.max(...[...values, ...left].map(bitLength));
  const columns = width < 10 ? MOST_COLUMNS : FEWER_COLUMNS;
  // Where they cannot all be shown, the largest odd column matters most.
  const top = sum === 0n ? width : Math.min(width, Math.max(columns, bitLength(sum)));
  const bits = Array.from({ length: Math.min(top, columns) }, (_, column) => top - 1 - column);
  const byWorth = position.limit !== null || position.takes !== null;
  const parities = (label: string, total: bigint): JSX.Element => (
    <tr>
      <th scope="row" colSpan={2}>
        {label}
      </th>
      {bits.map((bit) => (
        <td key={bit} data-odd={hasBit(total, bit)}>
          {hasBit(total, bit) ? "odd" : "even"}
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <figcaption>The binary columns</figcaption>
      <table class="nim-columns">
        <thead>
          <tr>
            <th scope="col">Pile</th>
            <th scope="col">{byWorth ? "Worth" : "Balls"}</th>
            {bits.map((bit) => (
              <th key={bit} scope="col">
                <Size bit={bit} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {values.map((value, index) => {
            const next = left[index] ?? value;
            return (
              <tr key={index} data-moved={move?.from === index}>
                <th scope="row">{index + 1}</th>
                <td>{next === value ? short(value) : `${short(value)} → ${short(next)}`}</td>
                {bits.map((bit) => {
                  const [before, later] = [hasBit(value, bit), hasBit(next, bit)];
                  const fate = before ? (later ? "stays" : "goes") : "comes";
                  return (
                    <td key={bit}>
                      {(before || later) && (
                        <i class="nim-bit" data-fate={fate} role="img" aria-label={`one ${fate}`} />
                      )}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          {parities("Now", sum)}
          {move && parities("After", nimSum(left))}
        </tfoot>
      </table>
      {position.takes && <Worths takes={position.takes} />}
      {width > bits.length && (
        <p>
          These are {bits.length} of the {spell(width)} columns.
        </p>
      )}
    </>
  );
}
