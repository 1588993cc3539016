import { betNamed } from "./bets.ts";
import { THROWS, TOTALS } from "./dice.ts";
import { factsOf, netOf, percent } from "./facts.ts";
import { toNumber } from "./fraction.ts";
import type { Analysis, BetOutlook, TableHint, TotalOutlook } from "./hint-schema.ts";
import { chips, signedChips } from "./money.ts";
import { prospectsOf } from "./prospects.ts";
import type { TableView, Wager } from "./schemas.ts";
import { tableOf } from "./state.ts";
import { depositOn, Table } from "./table.ts";
import { tipsFor } from "./tips.ts";

const SILENT = { settled(): void {} };
const NO_SYSTEM = "No mix of bets or pattern of stakes overcomes the house edge.";
const TIPS_IN_TEXT = 2;

function totalOutlook(table: Table, trial: Table, total: number): TotalOutlook {
  const throws = THROWS.filter(({ sum }) => sum === total);
  const results: TotalOutlook["results"] = [];
  for (const dice of throws.slice(0, Math.ceil(throws.length / 2))) {
    trial.copy(table).roll(dice, SILENT);
    const net = trial.worth() - table.worth();
    const result = results.find((other) => other.net === net) ?? { net, ways: 0, dice: [] };
    if (result.ways === 0) results.push(result);
    result.ways += dice.low === dice.high ? 1 : 2;
    result.dice.push([dice.low, dice.high]);
  }
  return { total, ways: throws.length, results: results.sort((a, b) => b.ways - a.ways) };
}

function betOutlook(table: Table, { bet: name, amount, called }: Wager): BetOutlook {
  const bet = betNamed(name);
  const { options, point } = table;
  const prospects = called === "off" ? [] : prospectsOf(bet, table);
  const loss = prospects.reduce(
    (total, { verdict, chance }) => total - toNumber(chance) * netOf(bet, amount, verdict, options),
    0,
  );
  // Fair odds would otherwise show a rounding error as a gain or a loss.
  const expectedLoss = Math.round(loss * 1e4) / 1e4 + 0;
  return { ...factsOf(name, options, point), amount, working: table.isWorking(bet), expectedLoss };
}

function summarise(view: TableView, expectedLoss: number, price: number): string {
  if (view.bets.length === 0) {
    const [pass, dont] = view.point === null ? ["pass", "don't pass"] : ["come", "don't come"];
    const edge = (bet: string): string => percent(factsOf(bet, view.options).edge.value);
    return `Nothing is at stake. The cheapest bets are ${dont} (the house keeps ${edge("dont-pass")}) and ${pass} (${edge("pass")}); odds behind them add nothing to the cost.`;
  }
  const staked = `With ${chips(view.worth - view.bankroll)} on the table`;
  if (expectedLoss < 0) {
    return `${staked}, the rolls so far have left you ${chips(-expectedLoss)} to the good on average. That is luck already had: making these bets costs ${chips(price)} on average.`;
  }
  return `${staked}, expect to lose ${chips(expectedLoss)} on average by the time it is all decided.`;
}

export function analyse(view: TableView): Analysis {
  const table = tableOf(view);
  const bets = view.bets.map((wager) => betOutlook(table, wager));
  const expectedLoss = bets.reduce((total, bet) => total + bet.expectedLoss, 0);
  const price = bets.reduce(
    (total, { bet, amount, edge }) => total + (amount + depositOn(betNamed(bet), amount, view.options)) * edge.value,
    0,
  );
  const trial = new Table(view.options);
  const totals = TOTALS.map((total) => totalOutlook(table, trial, total));
  return {
    bets,
    totals,
    expectedLoss,
    price,
    tips: tipsFor(table, view.bets),
    summary: summarise(view, expectedLoss, price),
  };
}

/** "7: -30, 8: +14 (+59 on 4-4)", leaving out the totals that change nothing. */
function describeTotals(totals: readonly TotalOutlook[]): string {
  const parts = totals
    .filter(({ results }) => results.some(({ net }) => net !== 0))
    .map(({ total, results }) => {
      const nets = results.map(({ net, dice }, index) =>
        index === 0 ? signedChips(net) : `(${signedChips(net)} on ${dice.map((pair) => pair.join("-")).join(" or ")})`,
      );
      return `${total}: ${nets.join(" ")}`;
    });
  return parts.length > 0 ? `Next roll, ${parts.join(", ")}.` : "";
}

export function hint(view: TableView): TableHint {
  const analysis = analyse(view);
  const tips = analysis.tips.slice(0, TIPS_IN_TEXT);
  const sentences = [analysis.summary, describeTotals(analysis.totals), ...tips.map(({ text }) => text), NO_SYSTEM];
  const move = tips.find((tip) => tip.move !== null)?.move ?? (view.bets.length > 0 ? "roll" : null);
  return { move, text: sentences.filter((sentence) => sentence !== "").join(" "), ...analysis };
}
