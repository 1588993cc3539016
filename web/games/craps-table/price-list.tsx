import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BETS } from "../../../core/games/craps-table/bets.ts";
import { factsOf, percent } from "../../../core/games/craps-table/facts.ts";
import type { BetFacts, Ratio } from "../../../core/games/craps-table/hint-schema.ts";
import type { TableOptions } from "../../../core/games/craps-table/schemas.ts";
import { betTitle } from "./wording.ts";

/** Bets of one kind on the same terms share a row, as place 6 and place 8 do. Cheapest first. */
function rowsFor(options: TableOptions): { title: string; facts: BetFacts }[] {
  const rows = new Map<string, { title: string; facts: BetFacts }>();
  for (const { name, kind, opens } of BETS) {
    if (opens === "by-travel") continue;
    const facts = factsOf(name, options);
    const key = `${kind} ${facts.pays}`;
    const earlier = rows.get(key)?.title;
    const hop = name.at(-1) === name.at(-3) ? "Hop, a pair" : "Hop, any other";
    const title = kind === "hop" ? hop : earlier ? `${earlier}, ${name.split(" ")[1]}` : betTitle(name);
    rows.set(key, { title, facts });
  }
  return [...rows.values()].sort((a, b) => a.facts.edge.value - b.facts.edge.value);
}

function Share({ ratio }: { ratio: Ratio }): JSX.Element {
  return (
    <td class="number">
      {percent(ratio.value)} {ratio.value > 0 && <small>{ratio.exact}</small>}
    </td>
  );
}

export function PriceList({ options }: { options: TableOptions }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="casino-prices" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Every bet, cheapest first</summary>
      {open && (
        <table class="table">
          <thead>
            <tr>
              <th scope="col">Bet, and what it pays</th>
              <th scope="col" class="number">
                Wins
              </th>
              <th scope="col" class="number">
                Edge
              </th>
            </tr>
          </thead>
          <tbody>
            {rowsFor(options).map(({ title, facts }) => (
              <tr key={title}>
                <th scope="row">
                  {title} <small>{facts.pays}</small>
                </th>
                <Share ratio={facts.chance} />
                <Share ratio={facts.edge} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
