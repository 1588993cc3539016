import type { JSX } from "preact";
import { spell } from "../../../core/games/nim/amount.ts";
import type { NimEvent } from "../../../core/games/nim/schemas.ts";
import { Grouped } from "./grouped.tsx";

const MOST_SHOWN = 7;

interface DishProps {
  seat: number;
  name: string;
  /** This seat's part in the latest change. */
  took: NimEvent | undefined;
  /** Its balls are still in the air. */
  landing: boolean;
}

export function Dish({ seat, name, took, landing }: DishProps): JSX.Element {
  const both = took?.pile === "both";
  const shown = Math.min(MOST_SHOWN, Number(took?.count ?? 0) * (both ? 2 : 1));
  const source = took?.pile === undefined ? "" : both ? " from both" : ` from pile ${took.pile}`;
  return (
    <div class="nim-dish" data-seat={seat}>
      <span class="nim-bowl" data-landing={landing}>
        {Array.from({ length: shown }, (_, index) => (
          <i key={index} class="nim-ball" />
        ))}
      </span>
      <p>
        <strong>{name}</strong>
        <span>{took && <Grouped text={`took ${spell(took.count)}${source}`} />}</span>
      </p>
    </div>
  );
}
