import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface TextFieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  /** Only chooses the phone's keyboard: "1,000" and the like still reach the server as typed. */
  numeric?: boolean;
  placeholder?: string;
  error?: string | null;
}

export function TextField({ label, value, onInput, numeric, placeholder, error }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <input
        id={id}
        type="text"
        value={value}
        placeholder={placeholder}
        inputMode={numeric ? "decimal" : undefined}
        autocomplete="off"
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}-error` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error && (
        <p id={`${id}-error`} class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
