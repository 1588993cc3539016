import type { JSX } from "preact";
import { BigNumber } from "./big-number.tsx";
import { Slots, type Table } from "./slots.tsx";

/** Eight along the bottom: any more would be too small to tap. */
const MOST_DRAWN = 36;
/** What shows of a larger pile. */
const TOP_OF_HEAP = 21;

export function basketSlots(opening: bigint): number {
  return opening > MOST_DRAWN ? TOP_OF_HEAP : Number(opening);
}

/** Stacked like oranges, from the bottom up. `--x` and `--y` are in balls and layers. */
function stack(slots: number): { base: number; places: Record<string, number>[] } {
  const base = Math.ceil((Math.sqrt(8 * slots + 1) - 1) / 2);
  const places: Record<string, number>[] = [];
  for (let layer = 0; places.length < slots; layer++) {
    const count = Math.min(base - layer, slots - places.length);
    const indent = layer / 2 + Math.floor((base - layer - count) / 2);
    for (let index = 0; index < count; index++) places.push({ "--x": indent + index, "--y": layer });
  }
  return { base, places };
}

function Handle(): JSX.Element {
  const arch = "M21 262C4 110 62 9 160 9s156 101 139 253";
  return (
    <svg class="nim-handle" viewBox="0 0 320 320" aria-hidden="true">
      <ellipse class="nim-shade" cx="160" cy="311" rx="138" ry="8" />
      <path d={arch} />
      <path d={arch} />
      <path d={arch} />
      <ellipse class="nim-hollow" cx="160" cy="250" rx="149" ry="17" />
    </svg>
  );
}

const STAVES = 13;
const BANDS = 4;

/** A point on the front of the basket: `across` is from -1 to 1, and `down` from 0 at the rim to 1 at the foot. */
function onFront(across: number, down: number): string {
  const angle = (across * Math.PI) / 2.25;
  const radius = 152 - 14 * down - 14 * down * down;
  const y = 250 + 51 * down + (13 - down) * Math.cos(angle);
  return `${(160 + radius * Math.sin(angle)).toFixed(1)} ${y.toFixed(1)}`;
}

function Weave(): JSX.Element {
  const strips = Array.from({ length: BANDS * STAVES }, (_, index) => {
    const [band, stave] = [Math.floor(index / STAVES), index % STAVES];
    const [west, east] = [(2 * stave) / STAVES - 1, (2 * stave + 2) / STAVES - 1];
    const [top, bottom] = [band / BANDS, (band + 1) / BANDS];
    const corners = [onFront(west, top), onFront(east, top), onFront(east, bottom), onFront(west, bottom)];
    return <path key={index} d={`M${corners.join("L")}z`} data-over={(band + stave) % 2 === 0} />;
  });
  const rim = "M10 250a150 14 0 0 0 300 0";
  return (
    <svg class="nim-weave" viewBox="0 0 320 320" aria-hidden="true">
      <linearGradient id="nim-over" x2="0" y2="1">
        <stop offset="0" />
        <stop offset="1" />
      </linearGradient>
      <linearGradient id="nim-under">
        <stop offset="0" />
        <stop offset="0.5" />
        <stop offset="1" />
      </linearGradient>
      <g class="nim-strips">{strips}</g>
      <g class="nim-rim">
        <path d={rim} />
        <path d={rim} />
        <path d={rim} />
      </g>
    </svg>
  );
}

export function Basket({ table, opening }: { table: Table; opening: bigint }): JSX.Element {
  const [pile = 0n] = table.position.piles;
  const slots = basketSlots(opening);
  const { base, places } = stack(slots);
  return (
    <div class="nim-scene">
      {opening > slots && <BigNumber pile={pile} />}
      <div class="nim-basket" data-small={opening > slots} style={{ "--base": base }}>
        <Handle />
        <fieldset class="nim-pile" aria-label="The basket">
          <Slots table={table} from={0} slots={slots} place={(slot) => places[slot] ?? {}} />
        </fieldset>
        <Weave />
      </div>
    </div>
  );
}
