import type { JSX } from "preact";
import { kindNumber } from "../../core/characters/attributes.ts";
import { rawTable, totalsOf } from "../../core/characters/character.ts";
import { codeGroups } from "../../core/characters/code.ts";
import { powerText } from "../../core/characters/text.ts";
import type { Character } from "../../core/contract/character.ts";
import { groupDigits } from "../../core/input/number.ts";
import { addressOf } from "./address.ts";
import { Card } from "./card.tsx";

interface ReportProps {
  roster: readonly Character[];
}

export function Cards({ roster, avatarId }: ReportProps & { avatarId: string | null }): JSX.Element {
  return (
    <ul class="ws-cards" aria-label="Your characters">
      {roster.map((character) => (
        <li key={character.id}>
          <Card
            title={<a href={addressOf({ show: character.id })}>{character.name}</a>}
            attributes={character}
            groups={codeGroups(character.code)}
            badge={character.id === avatarId ? "Your avatar" : undefined}
          />
        </li>
      ))}
    </ul>
  );
}

export function TotalsStrip({ roster }: ReportProps): JSX.Element {
  const { characters, legs, power } = totalsOf(roster);
  const figures = { Characters: characters, "Total legs": legs, "Total power": power };
  return (
    <dl class="ws-totals">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{groupDigits(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ReportTableProps {
  label: string;
  columns: readonly string[];
  rows: readonly (string | number | JSX.Element)[][];
}

function ReportTable({ label, columns, rows }: ReportTableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone, so keys must reach it.
    <section class="panel ws-report" aria-label={label} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.at(-1)}>
              {columns.map((column, index) => (
                <td key={column} data-column={column}>
                  {row[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function FormattedList({ roster }: ReportProps): JSX.Element {
  return (
    <ReportTable
      label="Formatted list"
      columns={["Name", "Kind", "Health", "Legs", "Power", "Code"]}
      rows={roster.map((character) => [
        <a key="name" href={addressOf({ show: character.id })}>
          {character.name}
        </a>,
        character.kind,
        character.health,
        character.legs,
        powerText(character),
        groupDigits(character.code),
      ])}
    />
  );
}

export function RawList({ roster }: ReportProps): JSX.Element {
  const stored = roster.map((character) => ({ ...character, kind: kindNumber(character.kind) }));
  return <ReportTable label="Raw list" {...rawTable(stored)} />;
}
