import { type Context, createContext, type JSX } from "preact";
import { useContext, useId } from "preact/hooks";

/** What the server said of a form's fields, by their names. */
export const FieldErrors: Context<Partial<Record<string, string>>> = createContext({});

interface TextFieldProps {
  label: string;
  /** The API's name for it, so that a refusal of that field is shown here. */
  name?: string;
  value: string;
  onInput(value: string): void;
  /** Only chooses the phone's keyboard: "1,000" and the like still reach the server as typed. */
  numeric?: boolean;
  placeholder?: string;
  error?: string | null;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, name, value, onInput, numeric, placeholder } = props;
  const id = useId();
  const refusals = useContext(FieldErrors);
  const error = props.error ?? refusals[name ?? ""];
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <input
        id={id}
        name={name}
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
