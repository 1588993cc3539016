import { counted } from "../../input/text.ts";
import type { Outcome, Voice } from "../game.ts";
import { betLabel, betNamed } from "./bets.ts";
import { PLAYER } from "./commands.ts";
import { isPoint } from "./dice.ts";
import { CENTS } from "./house.ts";
import { chips, signedChips } from "./money.ts";
import type { TableEvent, TableView } from "./schemas.ts";
import { tableOf } from "./state.ts";

function stickCall(sum: number, point: number | null): string {
  if (point === null) return isPoint(sum) ? ` The point is ${sum}.` : "";
  return sum === point ? " The point is made." : sum === 7 ? " Seven out." : "";
}

export function narrate(event: TableEvent, voice: Voice): string {
  const who = voice.subject(event.seat);
  if (event.type === "left") return `${who} left the table.`;
  if (event.type === "rolled") {
    const [first, second] = event.dice;
    return `${who} rolled ${first + second} (${first} and ${second}).${stickCall(first + second, event.point)}`;
  }
  const bet = betLabel(event.bet);
  if (event.type === "called")
    return event.call === "reset" ? `${who} set ${bet} to work as usual.` : `${who} called ${bet} ${event.call}.`;
  const stake = `${chips(event.amount)} on ${bet}`;
  const commission = "commission" in event && event.commission ? `${chips(event.commission)} commission` : "";
  switch (event.type) {
    case "placed":
      return `${who} bet ${stake}${commission && `, and paid ${commission}`}.`;
    case "removed":
      return `${who} took back ${stake}${commission && `, and ${commission}`}.`;
    case "won":
      return `${who} won ${chips(event.payout)} on ${bet}${commission && `, less ${commission}`}.${event.stays ? " The bet stays up." : ""}`;
    case "lost":
      return `${who} lost ${stake}${commission && `, and ${commission}`}.`;
    case "pushed":
      return `${voice.possessive(event.seat)} ${stake} was returned.`;
    case "moved":
      return `${voice.possessive(event.seat)} ${stake} travelled to the ${betNamed(event.to).number}.`;
    case "forfeited":
      return `${who} forfeited ${stake}.`;
  }
}

export function conclude({ reason }: Outcome, view: TableView, voice: Voice): string {
  const who = voice.subject(PLAYER);
  const after = `after ${counted(view.rolls, "roll")}`;
  const net = view.bankroll - view.options.bankroll * CENTS;
  if (reason === "broke") {
    return view.bankroll === 0
      ? `${who} ran out of chips ${after}.`
      : `${who} had only ${chips(view.bankroll)} left ${after}, less than the minimum bet.`;
  }
  const standing = net === 0 ? "exactly level" : `${chips(Math.abs(net))} ${net > 0 ? "ahead" : "behind"}`;
  return `${who} left with ${chips(view.bankroll)} ${after}, ${standing}.`;
}

export function render(view: TableView): string {
  const table = tableOf(view);
  const width = Math.max(0, ...view.bets.map(({ bet }) => bet.length));
  const bets = view.bets.map(({ bet: name, amount, called }) => {
    const bet = betNamed(name);
    const note = !table.isWorking(bet) ? "off" : (called ?? (table.isLocked(bet) ? "locked" : ""));
    return `  ${name.padEnd(width)} ${chips(amount).padStart(9)}  ${note}`.trimEnd();
  });
  const held = view.bets.map(({ bet }) => betNamed(bet));
  const net = signedChips(view.worth - view.options.bankroll * CENTS);
  return [
    `Bankroll: ${chips(view.bankroll)}   On the table: ${chips(view.worth - view.bankroll)}   Net: ${net}`,
    view.point === null ? "Point: off (come-out roll)" : `Point: ${view.point}`,
    ...bets,
    held.some(({ kind }) => kind === "fire") ? `Points made: ${view.made.join(" ") || "none"}` : "",
    held.some(({ collects }) => collects.length > 0) ? `Rolled since a 7: ${view.seen.join(" ") || "none"}` : "",
    view.rolls > 0 ? `Last rolls: ${view.recent.map(({ dice }) => dice[0] + dice[1]).join(" ")}` : "",
  ]
    .filter((line) => line !== "")
    .join("\n");
}
