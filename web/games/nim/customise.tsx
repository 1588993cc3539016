import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { parseAmount } from "../../../core/games/nim/amount.ts";
import { LARGEST_TAKE, MAX_PILES, MAX_TAKES } from "../../../core/games/nim/position.ts";
import { DEFAULT_TAKES, PRESETS, SETUPS, type Variant } from "../../../core/games/nim/variants.ts";
import { isRefusal } from "../../../core/refusal.ts";
import type { CustomiseProps } from "../../match/board.ts";
import { Choices } from "../../ui/choices.tsx";
import { ErrorText } from "../../ui/notice.tsx";
import { FieldErrors, TextField } from "../../ui/text-field.tsx";

const BLURBS: Record<Variant, string> = {
  basket: "One pile of more than 15. Take 1 to 4.",
  heaps: "Take as many as you like from one pile.",
  subtraction: "Take one of a few fixed amounts from one pile.",
  fibonacci: "One pile. Take at most twice the last take.",
  wythoff: "Two piles. Take any number from one, or the same from both.",
};

interface Draft {
  variant?: Variant;
  piles?: string[];
  maxTake?: string;
  takes?: number[];
  misere?: boolean;
}

interface ListProps<Item> {
  items: readonly Item[];
  onChange(items: Item[]): void;
}

function Piles({ items, onChange, adjustable }: ListProps<string> & { adjustable: boolean }): JSX.Element {
  const canAdd = items.length < MAX_PILES;
  const canRemove = items.length > 1;
  // The server refuses the list as a whole, so its words go beside the first pile that cannot be read.
  const unread = items.findIndex((pile) => isRefusal(parseAmount(pile)));
  return (
    <>
      <div class="nim-sizes">
        {items.map((pile, index) => (
          <TextField
            key={index}
            label={items.length === 1 ? "Balls, such as 21 or a googol" : `Pile ${index + 1}`}
            name={index === Math.max(0, unread) ? "piles" : undefined}
            value={pile}
            onInput={(typed) => onChange(items.with(index, typed))}
          />
        ))}
      </div>
      {adjustable && (
        <div class="row">
          <button
            type="button"
            class="button"
            data-repeatable
            aria-disabled={!canAdd}
            onClick={() => canAdd && onChange([...items, String(items.length + 3)])}
          >
            Add a pile
          </button>
          <button
            type="button"
            class="button"
            data-repeatable
            aria-disabled={!canRemove}
            onClick={() => canRemove && onChange(items.slice(0, -1))}
          >
            Remove a pile
          </button>
        </div>
      )}
    </>
  );
}

function Takes({ items, onChange }: ListProps<number>): JSX.Element {
  // The server's words are about a JSON list, and the only way to be refused here is to tick nothing.
  const isRefused = useContext(FieldErrors).takes !== undefined;
  return (
    <fieldset class="choices nim-amounts" name="takes">
      <legend>Amounts that may be taken (up to {MAX_TAKES})</legend>
      {Array.from({ length: LARGEST_TAKE }, (_, index) => index + 1).map((take) => {
        const chosen = items.includes(take);
        return (
          <label key={take}>
            <input
              type="checkbox"
              checked={chosen}
              aria-invalid={isRefused}
              disabled={!chosen && items.length >= MAX_TAKES}
              onChange={() => onChange(chosen ? items.filter((other) => other !== take) : [...items, take])}
            />
            {take}
          </label>
        );
      })}
      <ErrorText error={isRefused ? "Choose at least one amount." : null} />
    </fieldset>
  );
}

export function Customise({ options, onChange }: CustomiseProps): JSX.Element {
  const { variant = "basket", piles = SETUPS[variant].piles, maxTake = "", takes, misere = false } = options as Draft;
  const { pileCount, allowsMisere } = SETUPS[variant];
  const change = (changes: Draft): void => onChange({ ...options, ...changes });
  return (
    <div class="stack">
      <Choices
        legend="Variant"
        value={variant}
        choices={Object.entries(SETUPS).map(([id, { name }]) => [id as Variant, name] as const)}
        onChange={(chosen) => onChange({ ...PRESETS.find((preset) => preset.id === chosen)?.options })}
      />
      <p class="muted">{BLURBS[variant]}</p>
      <Piles items={piles} adjustable={pileCount === null} onChange={(typed) => change({ piles: typed })} />
      {variant === "heaps" && (
        <TextField
          label="Most in one take"
          name="maxTake"
          numeric
          placeholder="No limit"
          value={String(maxTake)}
          onInput={(typed) => change({ maxTake: typed.trim() === "" ? undefined : typed })}
        />
      )}
      {variant === "subtraction" && (
        <Takes items={takes ?? DEFAULT_TAKES} onChange={(chosen) => change({ takes: chosen })} />
      )}
      {allowsMisere && (
        <label class="check">
          <input type="checkbox" checked={misere} onChange={() => change({ misere: !misere })} />
          Misère: whoever takes last loses
        </label>
      )}
    </div>
  );
}
