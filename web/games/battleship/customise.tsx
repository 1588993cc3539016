import type { JSX } from "preact";
import { CLASSIC_SHIPS, MAX_SHIPS } from "../../../core/games/battleship/fleet.ts";
import { MAX_SIDE } from "../../../core/games/battleship/grid.ts";
import { counted, tidy } from "../../../core/input/text.ts";
import type { CustomiseProps } from "../../match/board.ts";
import { Choices } from "../../ui/choices.tsx";
import { TextField } from "../../ui/text-field.tsx";

const CLASSIC = { rows: "10", columns: "10", ships: CLASSIC_SHIPS.join(", ") };
const POCKET = { rows: "4", columns: "4", ships: "1" };
type Size = keyof typeof CLASSIC;

export function Customise({ options, onChange, solo }: CustomiseProps & { solo?: boolean }): JSX.Element {
  const typed = (field: Size): string => String(options[field] ?? "");
  const preset = [CLASSIC, POCKET].find((sizes) =>
    (Object.keys(sizes) as Size[]).every((field) => (typed(field) || CLASSIC[field]) === sizes[field]),
  );

  // The server reads "4" as a count, and "4," as a list of one length.
  const lone = /^(\d{1,2}) ?,?$/.exec(tidy(typed("ships")))?.[1];

  /** A field left empty takes the classic value. */
  function size(field: Size, label: string): JSX.Element {
    const { [field]: _, ...others } = options;
    return (
      <TextField
        label={label}
        name={field}
        value={typed(field)}
        placeholder={CLASSIC[field]}
        numeric={field !== "ships"}
        onInput={(text) => onChange(text === "" ? others : { ...others, [field]: text })}
      />
    );
  }

  function rule(field: "touching" | "extraShot", label: string, usual: boolean): JSX.Element {
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={Boolean(options[field] ?? usual)}
          onChange={(event) => onChange({ ...options, [field]: event.currentTarget.checked })}
        />
        {label}
      </label>
    );
  }

  return (
    <div class="stack">
      <Choices
        legend="Preset"
        value={preset}
        choices={[
          [CLASSIC, "Classic"],
          [POCKET, "Pocket"],
        ]}
        onChange={(sizes) => onChange({ ...options, ...sizes })}
      />
      <div class="fields">
        {size("rows", `Rows (1 to ${MAX_SIDE})`)}
        {size("columns", `Columns (1 to ${MAX_SIDE})`)}
      </div>
      {size("ships", `Ships (up to ${MAX_SHIPS})`)}
      {lone === undefined ? (
        <p class="muted">List their lengths, or give one number: a count of ships, or the length of a single one.</p>
      ) : (
        <Choices
          legend={`${lone} means`}
          value={typed("ships").includes(",")}
          choices={[
            [false, `${counted(Number(lone), "ship")} of length 3`],
            [true, `One ship of length ${lone}`],
          ]}
          onChange={(isLength) => onChange({ ...options, ships: isLength ? `${lone},` : lone })}
        />
      )}
      <div>
        {rule("touching", "Ships may touch", true)}
        {!solo && rule("extraShot", "A hit earns another shot", false)}
      </div>
    </div>
  );
}
