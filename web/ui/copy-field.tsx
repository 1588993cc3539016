import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** Text to pass on, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // A server on the home network has no HTTPS, and so no clipboard API.
      if (document.execCommand("copy")) setCopied(text);
    }
  };
  return (
    <div class="field-with-button">
      <label class="field">
        <span>{label}</span>
        <input ref={input} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
