import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface ConfirmButtonProps {
  label: string;
  question: string;
  onConfirm(): Promise<unknown>;
}

/** Asks in place before something that cannot be undone. */
export function ConfirmButton({ label, question, onConfirm }: ConfirmButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const confirm = async (): Promise<void> => {
    await onConfirm();
    setAsking(false);
    toggle.current?.focus();
  };
  return (
    <div class="stack">
      <div class="row">
        <button ref={toggle} type="button" class="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {asking ? "Cancel" : label}
        </button>
        {asking && (
          <button type="button" class="button primary" onClick={confirm}>
            Yes, {label.toLowerCase()}
          </button>
        )}
      </div>
      {asking && (
        <p class="muted" role="alert">
          {question}
        </p>
      )}
    </div>
  );
}
