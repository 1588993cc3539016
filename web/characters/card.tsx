import type { ComponentChildren, JSX } from "preact";
import { HEALTH } from "../../core/characters/attributes.ts";
import type { CodeGroup } from "../../core/characters/code.ts";
import type { Portrait } from "../../core/contract/character.ts";
import { counted } from "../../core/input/text.ts";
import { CodeGroups } from "./code-groups.tsx";
import { COLOURS } from "./drawing/palette.ts";
import { PortraitPicture } from "./portrait.tsx";
import { PowerIcon } from "./power-icon.tsx";

interface CardProps {
  title: ComponentChildren;
  attributes: Portrait & { health: number };
  groups: readonly CodeGroup[];
  badge?: string;
}

/** One look for a character that is saved, still in the form, or read from a code. */
export function Card({ title, attributes, groups, badge }: CardProps): JSX.Element {
  const { kind, legs, powers, health } = attributes;
  return (
    <div class="ws-card" style={{ "--ground": COLOURS[kind].ground, "--health": health / HEALTH.max }}>
      <div class="ws-card-picture">
        <PortraitPicture portrait={attributes} />
        {badge && <span class="badge strong">{badge}</span>}
      </div>
      <div class="ws-card-facts">
        <div class="ws-card-title">{title}</div>
        <p class="muted">
          <span class="ws-word">{kind}</span>, {counted(legs, "leg")}
        </p>
        <p class="ws-health">Health {health}</p>
        <ul class="ws-card-powers" aria-label="Powers">
          {powers.map((power) => (
            <li key={power} class="ws-word">
              <PowerIcon power={power} />
              {power}
            </li>
          ))}
          {powers.length === 0 && <li class="muted">No powers yet</li>}
        </ul>
      </div>
      <CodeGroups groups={groups} />
    </div>
  );
}
