import type { JSX } from "preact";
import type { Format } from "../../core/competition/course.ts";
import { Choices } from "../ui/choices.tsx";
import { TextField } from "../ui/text-field.tsx";

export interface Length {
  /** As typed. Blank leaves it to the number of entrants. */
  rounds: string;
  gamesEach: number;
}

const GAMES_EACH = [1, 2, 4, 6].map((games) => [games, String(games)] as const);

export function lengthRequest(
  format: Format,
  { rounds, gamesEach }: Length,
): { rounds: string | null; gamesEach: number } {
  return { rounds: (format === "swiss" && rounds.trim()) || null, gamesEach };
}

export function LengthFields({
  format,
  length,
  change,
}: {
  format: Format;
  length: Length;
  change(changes: Partial<Length>): void;
}): JSX.Element {
  return (
    <>
      {format === "swiss" && (
        <TextField
          label="Rounds"
          name="rounds"
          numeric
          placeholder="Enough to find a winner"
          value={length.rounds}
          onInput={(rounds) => change({ rounds })}
        />
      )}
      <Choices
        legend="Games a pairing"
        value={length.gamesEach}
        choices={GAMES_EACH}
        onChange={(gamesEach) => change({ gamesEach })}
      />
    </>
  );
}
