import { type Random, randomFromNumber } from "../../../core/fair/random.ts";
import type { FleetRules } from "../../../core/games/battleship/fleet.ts";
import { pack } from "../../../core/games/battleship/placement/pack.ts";
import { randomFleet } from "../../../core/games/battleship/placement/random.ts";
import { miss, percentile, rounded } from "../support/figures.ts";
import { milliseconds } from "./clock.ts";
import { tightFleet } from "./tight-fleets.ts";

/** A fleet whose area is 85 to 100% of the grid's, which may or may not fit. */
function nearlyFull(random: Random): FleetRules {
  const [rows, columns, gap, count] = [
    6 + random.below(21),
    6 + random.below(21),
    random.below(2),
    8 + random.below(13),
  ];
  const length = ((rows + gap) * (columns + gap) * (1 - 0.15 * random.fraction())) / count / (1 + gap) - gap;
  const spread = random.fraction();
  const ships = Array.from({ length: count }, () =>
    Math.max(1, Math.round(length * (1 + spread * (2 * random.fraction() - 1)))),
  );
  const rules = { rows, columns, ships, touching: gap === 0 };
  return Math.max(...ships) > Math.max(rows, columns) ? nearlyFull(random) : rules;
}

export function reportPlacing(quick: boolean): void {
  const random = randomFromNumber(20_000);
  const table = {};
  for (const [name, make] of Object.entries({ "grown until jammed": tightFleet, "85 to 100% full": nearlyFull })) {
    const verdicts = { placed: 0, impossible: 0, undecided: 0 };
    const times = Array.from({ length: quick ? 200 : 2000 }, () => make(random)).map((rules) =>
      milliseconds(() => {
        const packing = pack(rules);
        verdicts[typeof packing === "string" ? packing : "placed"]++;
        if (typeof packing !== "string") randomFleet(rules, random);
      }),
    );
    const figures = { p50: percentile(times, 0.5), p99: percentile(times, 0.99), max: percentile(times, 1) };
    table[name] = { ...verdicts, ...rounded(figures) };
    if (make === tightFleet && verdicts.impossible > 0) miss("a fleet that fits was called impossible");
  }
  console.log("Tight fleets, and milliseconds to decide and place one. Every jammed fleet is known to fit.");
  console.table(table);
}
