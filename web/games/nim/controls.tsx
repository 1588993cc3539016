import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isLegal, type Move, type Position, sources } from "../../../core/games/nim/position.ts";
import { TextField } from "../../ui/text-field.tsx";
import type { Table } from "./slots.tsx";

const MOST_BUTTONS = 6;

/** The takes of a one-pile game that has few enough, and always the same, to give each a button. */
export function fixedTakes({ variant, piles, limit, takes }: Position): readonly number[] {
  if (piles.length > 1 || variant === "fibonacci") return [];
  if (takes) return takes;
  return limit !== null && limit <= MOST_BUTTONS ? Array.from({ length: Number(limit) }, (_, index) => index + 1) : [];
}

export function TakeButtons({ table, onAim }: { table: Table; onAim(move: Move | null): void }): JSX.Element {
  const { position, ready, hinted, onTake } = table;
  return (
    <fieldset class="nim-takes" aria-label="How many to take">
      <span aria-hidden="true">Take</span>
      {fixedTakes(position).map((count) => {
        const move = { count: BigInt(count), from: 0 };
        const legal = isLegal(position, move);
        return (
          <button
            key={count}
            type="button"
            class={hinted?.count === move.count ? "button primary" : "button"}
            aria-label={`Take ${count}`}
            aria-disabled={!ready || !legal}
            onPointerEnter={() => onAim(move)}
            onPointerLeave={() => onAim(null)}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && onAim(move)}
            onBlur={() => onAim(null)}
            onClick={() => legal && onTake(move)}
          >
            {count}
          </button>
        );
      })}
    </fieldset>
  );
}

interface TakeFormProps {
  table: Table;
  send(move: string): Promise<boolean>;
  error: string | null;
}

/** For piles too big to draw. A hint fills it in, as nobody should have to copy out a thousand digits. */
export function TakeForm({ table: { position, ready, hinted }, send, error }: TakeFormProps): JSX.Element {
  const [amount, setAmount] = useState("");
  const [chosen, setChosen] = useState("");
  const spelled = (from: Move["from"]): string => (from === "both" ? from : String(from + 1));
  const open = sources(position).map(spelled);
  const source = open.includes(chosen) ? chosen : open[0];
  const several = position.piles.length > 1;

  useEffect(() => {
    if (!hinted) return;
    setAmount(String(hinted.count));
    setChosen(spelled(hinted.from));
  }, [hinted?.count, hinted?.from]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (ready && (await send(several ? `${amount} from ${source}` : amount))) setAmount("");
  };
  return (
    <form class="nim-form" onSubmit={submit}>
      <TextField label="How many" value={amount} onInput={setAmount} error={error} />
      {several && (
        <label class="field">
          <span>From</span>
          <select value={source} onChange={(event) => setChosen(event.currentTarget.value)}>
            {open.map((from) => (
              <option key={from} value={from}>
                {from === "both" ? "Both" : `Pile ${from}`}
              </option>
            ))}
          </select>
        </label>
      )}
      <button type="submit" class="button primary" aria-disabled={!ready}>
        Take
      </button>
    </form>
  );
}
