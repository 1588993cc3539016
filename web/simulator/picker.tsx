import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printable } from "../../core/input/text.ts";
import { isRefusal } from "../../core/refusal.ts";
import { NAMED_STRATEGIES } from "../../core/simulator/named.ts";
import { MAX_FILE_BYTES, readStrategyFile } from "../../core/simulator/read-strategy.ts";
import type { Strategy } from "../../core/simulator/strategy.ts";
import { ErrorText } from "../ui/notice.tsx";
import type { Choice, Setup } from "./setup.ts";

interface PickerProps {
  setup: Setup;
  onChoose(chosen: Choice[]): void;
  onOpen(strategy: Strategy): void;
  /** Null builds a new one. */
  onEdit(strategy: Strategy | null): void;
}

export function Picker({ setup: { chosen, own }, onChoose, onOpen, onEdit }: PickerProps): JSX.Element {
  const [fault, setFault] = useState<string | null>(null);
  const pill = (choice: Choice): JSX.Element => (
    <label key={choice} class="sim-pill" title={"about" in choice ? choice.about : undefined}>
      <input
        type="checkbox"
        checked={chosen.includes(choice)}
        onChange={({ currentTarget }) =>
          onChoose(currentTarget.checked ? [...chosen, choice] : chosen.filter((other) => other !== choice))
        }
      />
      <span>{choice.name}</span>
    </label>
  );
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const strategy = await file
      .slice(0, MAX_FILE_BYTES + 1)
      .arrayBuffer()
      .then(
        (bytes) => readStrategyFile(new Uint8Array(bytes)),
        () => ({ refused: "The browser could not read it." }),
      );
    input.value = "";
    setFault(isRefusal(strategy) ? `${printable(file.name)}: ${strategy.refused}` : null);
    if (!isRefusal(strategy)) onOpen(strategy);
  };
  return (
    <fieldset class="sim-group">
      <legend>Strategies</legend>
      <div class="sim-pills">{NAMED_STRATEGIES.map(pill)}</div>
      {own.map((strategy) => (
        <div key={strategy} class="sim-own">
          {pill(strategy)}
          <button
            type="button"
            class="button quiet"
            aria-label={`Edit ${strategy.name}`}
            onClick={() => onEdit(strategy)}
          >
            Edit
          </button>
        </div>
      ))}
      <div class="sim-pair">
        <button type="button" id="sim-build" class="button" onClick={() => onEdit(null)}>
          Build your own
        </button>
        <label class="button sim-file">
          Open a file
          <input type="file" accept=".json,application/json" onChange={(event) => open(event.currentTarget)} />
        </label>
      </div>
      <ErrorText error={fault} />
    </fieldset>
  );
}
