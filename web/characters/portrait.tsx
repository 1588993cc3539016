import type { JSX } from "preact";
import type { Portrait } from "../../core/contract/character.ts";
import { counted, listOf } from "../../core/input/text.ts";
import { BODIES } from "./drawing/bodies.tsx";
import { Legs } from "./drawing/legs.tsx";
import { markOf } from "./drawing/marks.tsx";
import { COLOURS, INK, OUTLINE } from "./drawing/palette.ts";

interface PortraitPictureProps {
  portrait: Portrait;
  /** In CSS pixels. A stylesheet may override it. */
  size?: number;
  /** Replaces the description made from the attributes. An empty one marks the picture as decoration. */
  label?: string;
}

function describe({ kind, legs, powers }: Portrait): string {
  return `${/^[aeiou]/.test(kind) ? "An" : "A"} ${kind} with ${listOf([counted(legs, "leg"), ...powers], "and")}`;
}

export function PortraitPicture({
  portrait,
  size = 120,
  label = describe(portrait),
}: PortraitPictureProps): JSX.Element {
  const { kind, legs, powers } = portrait;
  const Body = BODIES[kind];
  const marks = (behind: boolean): JSX.Element[] =>
    powers
      .filter((power) => (markOf(power).behind ?? false) === behind)
      .map((power) => (
        <g key={power} data-power={power}>
          {markOf(power).draw()}
        </g>
      ));
  return (
    <svg
      class="portrait"
      viewBox="0 0 120 120"
      width={size}
      height={size}
      role="img"
      aria-label={label || undefined}
      aria-hidden={label === "" || undefined}
    >
      <circle cx="60" cy="60" r="60" fill={COLOURS[kind].ground} />
      <ellipse cx="60" cy={legs > 0 ? 103 : 100} rx={Math.min(20 + legs * 2, 32)} ry="5" fill={INK} opacity="0.14" />
      <g {...OUTLINE}>
        {marks(true)}
        <g
          transform={legs > 0 ? undefined : "translate(0 7)"}
          opacity={powers.includes("invisibility") ? 0.55 : undefined}
        >
          <Legs kind={kind} count={legs} />
          <Body />
        </g>
        {marks(false)}
      </g>
    </svg>
  );
}
