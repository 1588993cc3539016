import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { analyse } from "../../../core/games/craps-table/coach.ts";
import type { BetCommand, BetOutlook, Tip } from "../../../core/games/craps-table/hint-schema.ts";
import { chips } from "../../../core/games/craps-table/money.ts";
import type { Spot } from "../../../core/games/craps-table/preview.ts";
import type { TableView, Wager } from "../../../core/games/craps-table/schemas.ts";
import { counted } from "../../../core/input/text.ts";
import { reveal } from "../../ui/motion.ts";
import { NextRoll } from "./next-roll.tsx";
import { wagerOn } from "./pending.ts";
import { PriceList } from "./price-list.tsx";
import { betTitle, factsLine, withFraction } from "./wording.ts";

/** Null for someone who is only watching. */
type OnCommands = ((commands: BetCommand[]) => void) | null;

const TIPS_SHOWN = 3;

/** For a button that is about to go, with the thing that it acts on. */
function focusPanel({ currentTarget }: Event): void {
  (currentTarget as Element).closest("section")?.focus({ preventScroll: true });
}

function TipItem({ tip, onCommands }: { tip: Tip; onCommands: OnCommands }): JSX.Element {
  return (
    <li>
      <p>{tip.text}</p>
      {onCommands && tip.commands.length > 0 && (
        <button
          type="button"
          class="button"
          onClick={(event) => {
            focusPanel(event);
            onCommands(tip.commands);
          }}
        >
          {tip.kind === "rounding" ? "Round" : "Switch"}
          <span class="visually-hidden"> {betTitle(tip.bet)}</span>
        </button>
      )}
    </li>
  );
}

/** Those that can be acted on come first, and the rest of a long list folds away. */
function Tips({ tips, onCommands }: { tips: readonly Tip[]; onCommands: OnCommands }): JSX.Element {
  const canAct = (tip: Tip): number => Math.sign(tip.commands.length);
  const items = tips
    .toSorted((a, b) => canAct(b) - canAct(a))
    .map((tip) => <TipItem key={`${tip.kind} ${tip.bet}`} tip={tip} onCommands={onCommands} />);
  const more = items.slice(TIPS_SHOWN);
  return (
    <>
      <ul class="casino-tips">{items.slice(0, TIPS_SHOWN)}</ul>
      {more.length > 0 && (
        <details>
          <summary>{counted(more.length, "more tip")}</summary>
          <ul class="casino-tips">{more}</ul>
        </details>
      )}
    </>
  );
}

interface BetItemProps {
  outlook: BetOutlook;
  spot: Spot | undefined;
  called: Wager["called"];
  onCommands: OnCommands;
}

function BetItem({ outlook, spot, called, onCommands }: BetItemProps): JSX.Element {
  const { bet, amount, working, edge, edgeFromHere } = outlook;
  const named = <span class="visually-hidden"> {betTitle(bet)}</span>;
  return (
    <li>
      <div>
        <p>
          <strong>{betTitle(bet)}</strong> for {chips(amount)}
          {called ? `, called ${called}` : !working && ", off"}
          {spot?.locked && ", locked"}
        </p>
        {onCommands && spot?.callable && (
          <button type="button" class="button quiet" onClick={() => onCommands([{ verb: spot.toggle, bet }])}>
            {working ? "Turn off" : "Turn on"}
            {named}
          </button>
        )}
        {onCommands && called && spot?.toggle !== "reset" && (
          <button
            type="button"
            class="button quiet"
            onClick={(event) => {
              focusPanel(event);
              onCommands([{ verb: "reset", bet }]);
            }}
          >
            As usual{named}
          </button>
        )}
        {onCommands && !spot?.locked && (
          <button
            type="button"
            class="button quiet"
            onClick={(event) => {
              focusPanel(event);
              onCommands([{ verb: "remove", bet }]);
            }}
          >
            Remove{named}
          </button>
        )}
      </div>
      <p class="muted">
        {factsLine(outlook, withFraction)}
        {edgeFromHere && ` When it was made, the house edge was ${withFraction(edge)}.`}
      </p>
    </li>
  );
}

interface CoachProps {
  table: TableView;
  spots: Map<string, Spot>;
  /** The player pressed Hint, and the advice is below the fold. */
  asked: boolean;
  onCommands: OnCommands;
  /** A further panel, to stand beside the coach's. */
  children: ComponentChildren;
}

export function Coach({ table, spots, asked, onCommands, children }: CoachProps): JSX.Element {
  const { bets, totals, tips, summary } = useMemo(() => analyse(table), [table]);
  const advice = useRef<HTMLElement>(null);
  useEffect(() => {
    if (asked) reveal(advice.current);
  }, [asked]);
  return (
    <div class="casino-panels">
      <section ref={advice} class="panel stack casino-coach" data-asked={asked} tabIndex={-1}>
        <h2>Coach</h2>
        <p>{summary}</p>
        <p class="visually-hidden" aria-live="polite">
          {asked && `${summary} ${tips[0]?.text ?? ""}`}
        </p>
        {tips.length > 0 && <Tips tips={tips} onCommands={onCommands} />}
        <p class="muted">
          No betting system beats the house. See what yours would cost in <a href="/simulator">the simulator</a>.
        </p>
      </section>
      <section class="panel stack">
        <h2>Next roll</h2>
        <NextRoll totals={totals} />
      </section>
      {children}
      <section class="panel stack casino-all-bets" tabIndex={-1}>
        <h2>Bets</h2>
        {bets.length === 0 ? (
          <p class="muted">Each bet on the table is listed here, with what it pays, its chance and its exact edge.</p>
        ) : (
          <ul class="casino-bets">
            {bets.map((outlook) => (
              <BetItem
                key={outlook.bet}
                outlook={outlook}
                spot={spots.get(outlook.bet)}
                called={wagerOn(table, outlook.bet)?.called}
                onCommands={onCommands}
              />
            ))}
          </ul>
        )}
        <PriceList options={table.options} />
      </section>
    </div>
  );
}
