import type { JSX } from "preact";
import type { Standing } from "../../core/contract/tournament.ts";

export function Name({ of: { name, bot, level } }: { of: Standing }): JSX.Element {
  return (
    <span class="entrant-name">
      <bdi>{name}</bdi> {bot && !level && <span class="badge">bot</span>}
    </span>
  );
}

/** "2½" */
export function scoreText(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : String(points);
}
