import type { ComponentChildren, JSX } from "preact";
import { CENTS } from "../../../core/games/craps-table/house.ts";
import { chips, signedChips } from "../../../core/games/craps-table/money.ts";
import type { TableView } from "../../../core/games/craps-table/schemas.ts";
import { DicePair } from "../felt/die-face.tsx";
import type { Result } from "./results.ts";
import { stickCall } from "./wording.ts";

const ROLLS_SHOWN = 12;

/** Newest first. */
export function RecentRolls({ recent }: Pick<TableView, "recent">): JSX.Element {
  return (
    <ol class="casino-recent" aria-label="Recent rolls, newest first">
      {recent
        .slice(-ROLLS_SHOWN)
        .reverse()
        .map((roll, index) => {
          const sum = roll.dice[0] + roll.dice[1];
          const mark = sum === roll.point ? "made" : sum === 7 && roll.point !== null ? "out" : undefined;
          return (
            <li key={index} data-mark={mark}>
              <DicePair dice={roll.dice} />
              <b aria-hidden="true">{sum}</b>
              <span class="visually-hidden">{stickCall(roll)}</span>
            </li>
          );
        })}
    </ol>
  );
}

interface HeaderProps {
  table: TableView;
  results: Map<string, Result>;
  rolling: boolean;
  /** The dice. */
  children: ComponentChildren;
}

export function Header({ table, results, rolling, children }: HeaderProps): JSX.Element {
  const { bankroll, worth, options, recent } = table;
  const latest = recent.at(-1);
  const net = [...results.values()].reduce((total, result) => total + result.net, 0);
  return (
    <div class="casino-header">
      <dl class="casino-money">
        <div>
          <dt>Bankroll</dt>
          <dd>{chips(bankroll)}</dd>
        </div>
        <div>
          <dt>On the table</dt>
          <dd>{chips(worth - bankroll)}</dd>
        </div>
        <div>
          <dt>Net</dt>
          <dd>{signedChips(worth - options.bankroll * CENTS)}</dd>
        </div>
      </dl>
      {children}
      <p class="casino-call" data-waiting={rolling}>
        <strong>{latest ? stickCall(latest) : "Bets, please"}</strong>
        {results.size > 0 && (
          <span data-sign={Math.sign(net)}>
            {net === 0 ? "Level" : `${net > 0 ? "Won" : "Lost"} ${chips(Math.abs(net))}`}
          </span>
        )}
      </p>
      <RecentRolls recent={recent} />
    </div>
  );
}
