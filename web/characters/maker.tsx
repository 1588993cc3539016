import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { HEALTH, type Kind, LEGS } from "../../core/characters/attributes.ts";
import type { Character } from "../../core/contract/character.ts";
import { useAction } from "../ui/async.ts";
import { ErrorText } from "../ui/notice.tsx";
import { TextField } from "../ui/text-field.tsx";
import { Card } from "./card.tsx";
import {
  type Draft,
  draftOf,
  errorsByField,
  type FieldErrors,
  previewGroups,
  suggest,
  suggestFor,
  typedNumber,
} from "./draft.ts";
import { Amount, KindPicker, PowerPicker } from "./pickers.tsx";

interface MakerProps {
  roster: readonly Character[];
  /** The character to change, if it is not a new one. */
  editing?: Character;
  onSave(draft: Draft): Promise<void>;
  cancelTo?: string;
}

function firstFreeSlot(roster: readonly Character[]): number {
  let slot = 1;
  while (roster.some((character) => character.slot === slot)) slot++;
  return slot;
}

/** The form for a character, beside the card that it would make. */
export function Maker({ roster, editing, onSave, cancelTo }: MakerProps): JSX.Element {
  const [draft, setDraft] = useState<Draft>(() =>
    editing ? draftOf(editing) : { studentId: roster.at(-1)?.studentId ?? "", ...suggest(roster) },
  );
  /** Choosing a kind suggests a name and legs again, but never over the player's own. */
  const [chosen, setChosen] = useState<Partial<Draft>>(editing ? draft : {});
  /** Fields changed since the last refusal, whose errors no longer apply. */
  const [mended, setMended] = useState<FieldErrors>({});
  const saving = useAction();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [saving.error]);

  function setter<Field extends keyof Draft>(field: Field): (value: Draft[Field]) => void {
    return (value) => {
      setDraft({ ...draft, [field]: value });
      setChosen({ ...chosen, [field]: value });
      setMended({ ...mended, [field]: undefined });
    };
  }

  function chooseKind(kind: Kind): void {
    setDraft({ ...draft, ...suggestFor(kind, roster), ...chosen, kind });
  }

  function suggestAnother(): void {
    setDraft({ studentId: draft.studentId, ...suggest(roster, draft.kind) });
    setChosen({});
    saving.clear();
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setMended({});
    if ((await saving.run(() => onSave(draft))) && !editing) suggestAnother();
  }

  const errors = { ...errorsByField(saving.error ?? ""), ...mended };
  const shown = { ...draft, legs: typedNumber(draft.legs, LEGS) ?? 0, health: typedNumber(draft.health, HEALTH) ?? 0 };
  return (
    <form ref={form} class="panel ws-maker" aria-label={editing ? "Edit character" : "New character"} onSubmit={submit}>
      <Card
        title={draft.name.trim() || "No name yet"}
        attributes={shown}
        groups={previewGroups(draft, editing?.slot ?? firstFreeSlot(roster))}
      />
      <div class="stack">
        <KindPicker value={draft.kind} onChange={chooseKind} />
        <div class="fields">
          <TextField label="Name" value={draft.name} onInput={setter("name")} error={errors.name} />
          <TextField
            label="Student ID"
            value={draft.studentId}
            onInput={setter("studentId")}
            error={errors.studentId}
            placeholder="Any number"
            numeric
          />
          <Amount
            label="Health"
            range={HEALTH}
            value={draft.health}
            onChange={setter("health")}
            error={errors.health}
          />
          <Amount label="Legs" range={LEGS} value={draft.legs} onChange={setter("legs")} error={errors.legs} />
        </div>
        <PowerPicker value={draft.powers} onChange={setter("powers")} />
        <div class="row ws-buttons">
          <button type="submit" class="button primary" aria-disabled={saving.busy}>
            {editing ? "Save changes" : "Add to roster"}
          </button>
          {!editing && (
            <button type="button" class="button" data-repeatable onClick={suggestAnother}>
              Surprise me
            </button>
          )}
          {cancelTo && (
            <a class="button quiet" href={cancelTo}>
              Cancel
            </a>
          )}
        </div>
        <ErrorText error={errors.form ?? null} />
      </div>
    </form>
  );
}
