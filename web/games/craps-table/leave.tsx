import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { leave } from "../../../functions/games/craps-table/commands.ts";
import { chips } from "../../../functions/games/craps-table/money.ts";
import { type TableView, tableOf } from "../../../functions/games/craps-table/state.ts";

interface LeaveProps {
  view: TableView;
  error: string | null;
  onLeave(): void;
}

/** It ends the match, so it first says what would be taken away and what left behind. */
export function Leave({ view, error, onLeave }: LeaveProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const table = tableOf(view);
  leave(table);
  const forfeit = view.worth - table.bankroll;
  return (
    <div class="stack">
      <div class="row">
        <button type="button" class="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {asking ? "Stay" : "Leave the table"}
        </button>
        {asking && (
          <button type="button" class="button primary" onClick={onLeave}>
            Leave with {chips(table.bankroll)}
          </button>
        )}
      </div>
      {asking && (
        <p class="muted" role="alert">
          This ends the match.{" "}
          {forfeit > 0 ? `You would forfeit ${chips(forfeit)} in locked bets.` : "Nothing would be forfeited."}
        </p>
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
