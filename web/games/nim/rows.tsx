import type { JSX } from "preact";
import { balls } from "../../../core/games/nim/amount.ts";
import { available, type Move } from "../../../core/games/nim/position.ts";
import { BigNumber } from "./big-number.tsx";
import { Slots, type Table } from "./slots.tsx";

/** The most balls to a line that are still easy to tap on a phone, and the most when that makes too many lines. */
const ROOMY = 7;
const TIGHT = 9;
const PHONE_LINES = 8;

/** A pile that starts too big to draw is a number until it fits half as many hollows. */
export function rowSlots(opening: readonly bigint[]): number[] {
  const most = opening.length === 1 ? 56 : 28;
  return opening.map((pile) => (pile > most ? most / 2 : Number(pile)));
}

function Row({ table, from, slots }: { table: Table; from: Move["from"]; slots: number }): JSX.Element {
  const left = available(table.position, from);
  const several = table.position.piles.length > 1;
  const name = from === "both" ? "Both piles" : several ? `Pile ${from + 1}, ${balls(left)}` : "The pile";
  return (
    <fieldset class="nim-pile" aria-label={name} data-both={from === "both"}>
      {several && (
        <span class="nim-label" aria-hidden="true">
          {from === "both" ? (
            "Both"
          ) : (
            <>
              Pile <b>{from + 1}</b>
            </>
          )}
        </span>
      )}
      {left > slots ? (
        <BigNumber pile={left} />
      ) : (
        <div class="nim-line">
          <Slots table={table} from={from} slots={slots} />
        </div>
      )}
    </fieldset>
  );
}

/** A wooden board with a hollow for each ball. Wythoff's game has a row of counters too, to take from both piles. */
export function Rows({ table, sizes }: { table: Table; sizes: readonly number[] }): JSX.Element {
  const { position } = table;
  const longest = Math.max(...sizes, 5);
  const lines = sizes.reduce((sum, size) => sum + Math.ceil(size / ROOMY), 0);
  const narrow = Math.min(longest, lines > PHONE_LINES ? TIGHT : ROOMY);
  const wide = longest <= 14 ? longest : longest <= 20 ? 10 : 14;
  const shortest = Math.min(...sizes);
  const withBoth = position.variant === "wythoff" && available(position, "both") <= shortest;
  return (
    <div class="nim-rows" data-several={sizes.length > 1} style={{ "--narrow": narrow, "--wide": wide }}>
      {sizes.map((slots, from) => (
        <Row key={from} table={table} from={from} slots={slots} />
      ))}
      {withBoth && <Row table={table} from="both" slots={shortest} />}
    </div>
  );
}
