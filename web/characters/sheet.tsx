import type { JSX } from "preact";
import { POWERS, ROSTER_NEED } from "../../core/characters/attributes.ts";
import { codeGroups } from "../../core/characters/code.ts";
import type { Character } from "../../core/contract/character.ts";
import { counted } from "../../core/input/text.ts";
import { useAction } from "../ui/async.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { ErrorText } from "../ui/notice.tsx";
import { addressOf } from "./address.ts";
import { Card } from "./card.tsx";
import { PowerIcon } from "./power-icon.tsx";
import type { Roster } from "./use-roster.ts";

interface SheetProps {
  character: Character;
  roster: Roster;
  onDelete(): Promise<void>;
}

/** One character, with all that can be done to it. */
export function Sheet({ character, roster, onDelete }: SheetProps): JSX.Element {
  const empowering = useAction();
  const acting = useAction();
  const isAvatar = roster.avatarId === character.id;
  const missing = ROSTER_NEED - roster.characters.length;

  return (
    <div class="panel ws-maker">
      <Card
        title={character.name}
        attributes={character}
        groups={codeGroups(character.code)}
        badge={isAvatar ? "Your avatar" : undefined}
      />
      <div class="stack">
        <h3>Empower</h3>
        <p class="muted">
          {missing > 0
            ? `Make ${counted(missing, "more character")} to open empowering.`
            : `Power ${character.power}. Each new power adds its value, and the code follows.`}
        </p>
        <div class="ws-powers">
          {POWERS.map(({ name, value }) => {
            const held = character.powers.includes(name);
            const closed = held || missing > 0;
            return (
              <button
                key={name}
                type="button"
                class={`button ws-word ${held ? "ws-held" : ""}`}
                aria-disabled={closed}
                onClick={() => closed || empowering.run(() => roster.empower(character, name))}
              >
                <PowerIcon power={name} />
                {name} <small>{held ? "held" : `+${value}`}</small>
              </button>
            );
          })}
        </div>
        <ErrorText error={empowering.error} />
        <CopyField label="Code" text={character.code} />
        <div class="row ws-actions">
          <button
            type="button"
            class="button"
            onClick={() => acting.run(() => roster.setAvatar(isAvatar ? null : character))}
          >
            {isAvatar ? "Remove as avatar" : "Use as my avatar"}
          </button>
          <a class="button" href={addressOf({ edit: character.id })}>
            Edit
          </a>
          <ConfirmButton label="Delete" question="This cannot be undone." onConfirm={() => acting.run(onDelete)} />
        </div>
        <ErrorText error={acting.error} />
      </div>
    </div>
  );
}
