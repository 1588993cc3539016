/** What is printed on the felt, a section at a time. */
import type { ComponentType, JSX } from "preact";
import { BETS, betNamed } from "../../../core/games/craps-table/bets.ts";
import { POINTS } from "../../../core/games/craps-table/dice.ts";
import { factsOf } from "../../../core/games/craps-table/facts.ts";
import type { TableView } from "../../../core/games/craps-table/schemas.ts";
import { DicePair } from "../felt/die-face.tsx";
import { printed } from "../felt/puck.tsx";
import { wagerOn } from "./pending.ts";
import { Spot } from "./spot.tsx";
import { betTitle } from "./wording.ts";

interface SectionProps {
  table: TableView;
}

function Pays({ bet, table }: SectionProps & { bet: string }): JSX.Element {
  return <small>{factsOf(bet, table.options, table.point).pays.split(",")[0]}</small>;
}

function Line({ table }: SectionProps): JSX.Element {
  return (
    <>
      <Spot bet="pass">
        <strong>Pass line</strong>
        <span class="casino-arm">Pass line</span>
      </Spot>
      <Spot bet="odds">Odds {table.point !== null && <Pays bet="odds" table={table} />}</Spot>
      <Spot bet="dont-pass">
        <strong>Don't pass</strong>
        <small>
          bar <DicePair dice={[6, 6]} />
        </small>
        <span class="casino-arm">Don't pass</span>
      </Spot>
      <Spot bet="dont-odds">Odds {table.point !== null && <Pays bet="dont-odds" table={table} />}</Spot>
      <Spot bet="field">
        <span class="casino-field">
          <span>
            2<small>double</small>
          </span>
          3 · 4 · 9 · 10 · 11
          <span>
            12<small>{table.options.field12 === 3 ? "triple" : "double"}</small>
          </span>
        </span>
        <strong>Field</strong>
      </Spot>
      {[6, 8].map((number) => (
        <Spot key={number} bet={`big ${number}`}>
          Big <strong>{number}</strong>
        </Spot>
      ))}
      <Spot bet="come">
        <strong>Come</strong>
      </Spot>
      <Spot bet="dont-come">Don't come</Spot>
    </>
  );
}

function Travelled({
  side,
  number,
  table,
}: SectionProps & { side: "come" | "dont-come"; number: number }): JSX.Element {
  const empty = !wagerOn(table, `${side} ${number}`);
  return (
    <div class={`casino-travelled casino-${side}`}>
      <Spot bet={`${side} ${number}`} hidden={empty}>
        {side === "come" ? "Come" : "Don't"}
      </Spot>
      <Spot bet={`${side}-odds ${number}`} hidden={empty}>
        Odds
      </Spot>
    </div>
  );
}

function Numbers({ table }: SectionProps): JSX.Element {
  return (
    <>
      {POINTS.map((number) => (
        <div key={number} class="casino-box" data-point={number === table.point}>
          <Spot bet={`place ${number}`}>
            <strong>{printed(number)}</strong>
            <span>
              Place <Pays bet={`place ${number}`} table={table} />
            </span>
          </Spot>
          <Spot bet={`buy ${number}`}>Buy</Spot>
          <Spot bet={`lay ${number}`}>Lay</Spot>
          <Travelled side="come" number={number} table={table} />
          <Travelled side="dont-come" number={number} table={table} />
        </div>
      ))}
    </>
  );
}

const PICTURED = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] } as const;

function Centre({ table }: SectionProps): JSX.Element {
  return (
    <>
      <p>Hardways</p>
      {[4, 6, 8, 10].map((number) => (
        <Spot key={number} bet={`hard ${number}`}>
          <DicePair dice={[number / 2, number / 2]} />
          <Pays bet={`hard ${number}`} table={table} />
        </Spot>
      ))}
      <p>One roll</p>
      {["any-seven", "any-craps"].map((bet) => (
        <Spot key={bet} bet={bet}>
          <strong>{betTitle(bet)}</strong>
          <Pays bet={bet} table={table} />
        </Spot>
      ))}
      {Object.entries(PICTURED).map(([bet, dice]) => (
        <Spot key={bet} bet={bet}>
          <DicePair dice={dice} />
          <Pays bet={bet} table={table} />
        </Spot>
      ))}
      {["horn", "world", "ce"].map((bet) => (
        <Spot key={bet} bet={bet}>
          <strong>{betTitle(bet)}</strong>
        </Spot>
      ))}
    </>
  );
}

function Hops({ table }: SectionProps): JSX.Element {
  const hops = BETS.filter(({ kind }) => kind === "hop").sort((a, b) => a.number - b.number);
  return (
    <>
      <p>
        Hops <Pays bet="hop 1-2" table={table} />, pairs <Pays bet="hop 1-1" table={table} />
      </p>
      {hops.map(({ name }) => (
        <Spot key={name} bet={name}>
          <DicePair dice={[Number(name.at(-3)), Number(name.at(-1))]} />
        </Spot>
      ))}
    </>
  );
}

function Bonus({ table }: SectionProps): JSX.Element {
  return (
    <>
      {["small", "tall", "all", "fire"].map((bet) => {
        const [wanted, got] = bet === "fire" ? [POINTS, table.made] : [betNamed(bet).collects, table.seen];
        const prizes = factsOf(bet, table.options).pays.match(/\d+:\d+/g) ?? [];
        return (
          <Spot key={bet} bet={bet}>
            <span>
              <strong>{betTitle(bet)}</strong>{" "}
              <small>
                {prizes.length > 1 && "to "}
                {prizes.at(-1)}
              </small>
            </span>
            <span class="casino-collected">
              {wanted.map((total) => (
                <span key={total} data-got={got.includes(total)}>
                  {total}
                </span>
              ))}
            </span>
          </Spot>
        );
      })}
    </>
  );
}

export const SECTIONS: Record<string, ComponentType<SectionProps>> = { Line, Numbers, Centre, Hops, Bonus };

export function sectionOf(name: string): string {
  const { kind, number, opens, followsPoint } = betNamed(name);
  if (kind === "hop") return "Hops";
  if (opens === "new-shooter" || opens === "after-seven") return "Bonus";
  if (followsPoint || opens === "point" || kind === "field" || kind === "big") return "Line";
  return number > 0 && kind !== "hard" ? "Numbers" : "Centre";
}
