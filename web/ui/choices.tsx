import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoicesProps<Value> {
  legend: string;
  value: Value;
  choices: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

/** Radio buttons drawn as a row of segments. */
export function Choices<Value>({ legend, value, choices, onChange }: ChoicesProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {choices.map(([choice, label]) => (
        <label key={label}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
