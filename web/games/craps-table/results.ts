import type { TableEvent } from "../../../core/games/craps-table/schemas.ts";

/** What the latest roll did to one spot, in cents. */
export interface Result {
  fate: "won" | "lost" | "pushed";
  amount: number;
  net: number;
}

export function resultsOf(events: readonly TableEvent[]): Map<string, Result> {
  const results = new Map<string, Result>();
  for (const event of events) {
    if (event.type === "won" || event.type === "lost") {
      const net = (event.type === "won" ? event.payout : -event.amount) - (event.commission ?? 0);
      results.set(event.bet, { fate: event.type, amount: event.amount, net });
    } else if (event.type === "pushed") {
      results.set(event.bet, { fate: event.type, amount: event.amount, net: 0 });
    }
  }
  return results;
}
