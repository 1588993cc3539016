import type { JSX } from "preact";
import type { TotalOutlook } from "../../../core/games/craps-table/hint-schema.ts";
import { signedChips } from "../../../core/games/craps-table/money.ts";

/** A row to a total, and another wherever the faces make a difference. */
export function NextRoll({ totals }: { totals: readonly TotalOutlook[] }): JSX.Element {
  const largest = Math.max(1, ...totals.flatMap(({ results }) => results.map(({ net }) => Math.abs(net))));
  return (
    <table class="casino-next">
      <thead>
        <tr>
          <th scope="col">Total</th>
          <th scope="col">Ways in 36</th>
          <th scope="col" colSpan={2}>
            Wins or loses
          </th>
        </tr>
      </thead>
      <tbody>
        {totals.flatMap(({ total, results }) =>
          results.map(({ net, ways, dice }) => (
            <tr key={`${total} ${dice[0]}`} data-sign={Math.sign(net)}>
              <th scope="row">
                {total} {results.length > 1 && <small>{dice.map((pair) => pair.join("-")).join(", ")}</small>}
              </th>
              <td>{ways}</td>
              <td>
                <i style={{ "--share": Math.abs(net) / largest }} />
              </td>
              <td>{signedChips(net)}</td>
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}
