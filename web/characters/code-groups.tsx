import type { JSX } from "preact";
import type { CodeGroup } from "../../core/characters/code.ts";

/** A code, with each group of digits above the name of the field that it packs. */
export function CodeGroups({ groups }: { groups: readonly CodeGroup[] }): JSX.Element {
  return (
    <dl class="ws-code">
      {groups.map(([field, digits]) => (
        <div key={field}>
          <dt>{field === "studentId" ? "student ID" : field}</dt>
          <dd>{digits}</dd>
        </div>
      ))}
    </dl>
  );
}
