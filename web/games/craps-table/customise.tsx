import type { JSX } from "preact";
import { DEFAULT_OPTIONS } from "../../../core/games/craps-table/house.ts";
import type { TableOptions } from "../../../core/games/craps-table/schemas.ts";
import type { CustomiseProps } from "../../match/board.ts";
import { Choices } from "../../ui/choices.tsx";
import { TextField } from "../../ui/text-field.tsx";

export function Customise({ options, onChange }: CustomiseProps): JSX.Element {
  function set(name: keyof TableOptions, value: unknown): void {
    const { [name]: _, ...others } = options;
    onChange(value === "" ? others : { ...others, [name]: value });
  }
  const field = (name: keyof TableOptions, label: string): JSX.Element => (
    <TextField
      label={label}
      name={name}
      numeric={name !== "odds"}
      placeholder={String(DEFAULT_OPTIONS[name])}
      value={String(options[name] ?? "")}
      onInput={(value) => set(name, value)}
    />
  );
  return (
    <>
      <div class="fields">
        {field("bankroll", "Bankroll")}
        {field("odds", "Odds multiple")}
        {field("minBet", "Minimum bet")}
        {field("maxBet", "Maximum bet")}
      </div>
      <Choices
        legend="A 12 in the field pays"
        value={options.field12 ?? DEFAULT_OPTIONS.field12}
        choices={[
          [3, "Triple"],
          [2, "Double"],
        ]}
        onChange={(value) => set("field12", value)}
      />
      <Choices
        legend="Commission on buy and lay bets"
        value={options.commission ?? DEFAULT_OPTIONS.commission}
        choices={[
          ["on-win", "On a win"],
          ["upfront", "Upfront"],
        ]}
        onChange={(value) => set("commission", value)}
      />
    </>
  );
}
