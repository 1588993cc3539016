import type { JSX } from "preact";
import { leave } from "../../../core/games/craps-table/commands.ts";
import { chips } from "../../../core/games/craps-table/money.ts";
import type { TableView } from "../../../core/games/craps-table/schemas.ts";
import { tableOf } from "../../../core/games/craps-table/state.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { ErrorText } from "../../ui/notice.tsx";

interface LeaveProps {
  view: TableView;
  error: string | null;
  onLeave(): Promise<void>;
}

/** It ends the match, so it first says what would be taken away and what left behind. */
export function Leave({ view, error, onLeave }: LeaveProps): JSX.Element {
  const table = tableOf(view);
  leave(table);
  const forfeit = view.worth - table.bankroll;
  const cost = forfeit > 0 ? `, and forfeits ${chips(forfeit)} in locked bets` : "";
  return (
    <>
      <ConfirmButton
        label="Leave the table"
        question={`This ends the match with ${chips(table.bankroll)}${cost}.`}
        onConfirm={onLeave}
      />
      <ErrorText error={error} />
    </>
  );
}
