import type { JSX } from "preact";
import { KINDS, type Kind, POWERS, type Power } from "../../core/characters/attributes.ts";
import { TextField } from "../ui/text-field.tsx";
import { typedNumber, usualLegs } from "./draft.ts";
import { PortraitPicture } from "./portrait.tsx";
import { PowerIcon } from "./power-icon.tsx";

interface PickerProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function KindPicker({ value, onChange }: PickerProps<Kind>): JSX.Element {
  return (
    <fieldset class="choices ws-kinds">
      <legend>Kind</legend>
      {KINDS.map((kind) => (
        <label key={kind} class="ws-word">
          <PortraitPicture portrait={{ kind, legs: usualLegs(kind), powers: [] }} size={44} label="" />
          {kind}
          <input type="radio" name="kind" checked={kind === value} onChange={() => onChange(kind)} />
        </label>
      ))}
    </fieldset>
  );
}

export function PowerPicker({ value, onChange }: PickerProps<Power[]>): JSX.Element {
  const toggle = (power: Power): void =>
    onChange(POWERS.map(({ name }) => name).filter((name) => value.includes(name) !== (name === power)));
  return (
    <fieldset class="choices ws-powers">
      <legend>Powers</legend>
      {POWERS.map(({ name, value: worth }) => (
        <label key={name} class="ws-word">
          <PowerIcon power={name} />
          {name} <small>+{worth}</small>
          <input type="checkbox" checked={value.includes(name)} onChange={() => toggle(name)} />
        </label>
      ))}
    </fieldset>
  );
}

interface AmountProps extends PickerProps<string> {
  label: string;
  range: { min: number; max: number };
  error?: string;
}

/** A number to type or to slide to. */
export function Amount({ label, range, value, onChange, error }: AmountProps): JSX.Element {
  return (
    <div class="ws-amount">
      <TextField label={label} value={value} onInput={onChange} error={error} numeric />
      <input
        type="range"
        aria-label={`${label} slider`}
        {...range}
        value={typedNumber(value, range) ?? range.min}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}
