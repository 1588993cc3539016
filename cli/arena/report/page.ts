/** report.html. It has no script and loads nothing, and `html` escapes every name and all that a bot printed. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { html, raw } from "hono/html";
import type { Tally } from "../../../core/competition/standings.ts";
import { PACKAGE_FOLDER } from "../../folders.ts";
import type { Incident, Report, Standing } from "./build.ts";
import { type Markup, plotOf } from "./plot.ts";
import {
  ALL_CLEAR,
  closeRuns,
  columnsOf,
  crossColumns,
  incidentHeading,
  labelOf,
  measureName,
  methodOf,
  pointsText,
  retirementOf,
  summaryOf,
  TOO_CLOSE,
  titleOf,
} from "./wording.ts";

function scrolling(label: string, table: Markup): Markup {
  return html`<div class="scrolls" role="group" aria-label="${label}" tabindex="0">${table}</div>`;
}

function standingsTable(report: Report): Markup {
  const columns = columnsOf(report);
  const rows = report.standings.map((standing, at) => {
    const cells = columns.map(({ heading, cell }) => {
      const isLink = heading === "Faults" && standing.incidents.length > 0;
      return html`<td class="number">${isLink ? html`<a href="#faults-${at}">${cell(standing)}</a>` : cell(standing)}</td>`;
    });
    return html`<tr data-rank="${standing.rank}"><td>${standing.rank}</td>
      <th scope="row"><bdi>${labelOf(standing)}</bdi></th>${cells}</tr>`;
  });
  return html`<table class="table standings"><thead><tr><th scope="col">Rank</th><th scope="col">Entrant</th>
    ${columns.map(({ heading }) => html`<th scope="col" class="number">${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table>`;
}

function gaps(report: Report): Markup | null {
  if (report.standings.length < 2) return null;
  const runs = closeRuns(report).map(
    (run) => html`<li>${run.map((name, at) => html`${at > 0 && " ~ "}<bdi>${name}</bdi>`)}</li>`,
  );
  const verdict = runs.length > 0 ? html`<p>${TOO_CLOSE}</p><ul>${runs}</ul>` : html`<p>${ALL_CLEAR}</p>`;
  return html`<section><h2>Too close to call</h2>${verdict}</section>`;
}

function crossCell(met: Tally | null | undefined): Markup {
  if (!met) return html`<td></td>`;
  const lead = (2 * met.points) / met.played - 1;
  return html`<td class="${lead > 0 ? "ahead" : "behind"}" style="--lead:${Math.abs(lead).toFixed(2)}">${pointsText(met.points)}</td>`;
}

function crossTable(report: Report): Markup | null {
  const { standings, crossTable: cells } = report;
  if (!cells) return null;
  const columns = crossColumns(report);
  const rows = standings.map(
    ({ name }, row) =>
      html`<tr><th scope="row">${row + 1} <bdi>${name}</bdi></th>${columns.map((at) => crossCell(cells[row]?.[at]))}</tr>`,
  );
  const table = html`<table class="cross"><thead><tr><td></td>
    ${columns.map((at) => html`<th scope="col" title="${standings[at]?.name}">${at + 1}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table>`;
  return html`<section><h2>Cross table</h2><p class="muted">Points that each row took from each column.</p>
    ${scrolling("Cross table", table)}</section>`;
}

function incidentOf(incident: Incident): Markup {
  const { text, wanted, printed, stderr, turn, record } = incident;
  const shown = (label: string, content: string): Markup | null =>
    content === "" ? null : html`<p class="muted">${label}</p><pre>${content}</pre>`;
  return html`<h4>${incidentHeading(incident)}</h4><p>${text}</p><p>${wanted}</p>
    ${shown("It printed", printed)}${shown("The end of its standard error", stderr)}
    <details><summary>The turn that caused it</summary>
    ${shown("Give this line to the bot to see it again", turn)}${shown("The match's record", record)}</details>`;
}

function faultsOf(standing: Standing, at: number): Markup | null {
  if (standing.incidents.length === 0) return null;
  return html`<article id="faults-${at}"><h3><bdi>${standing.name}</bdi></h3>
    ${standing.incidents.map(incidentOf)}${standing.unplayed > 0 && html`<p class="error">${retirementOf(standing)}</p>`}</article>`;
}

export function pageOf(report: Report): string {
  const styles = readFileSync(join(PACKAGE_FOLDER, "dist/cli/report.css"), "utf8");
  const { name, terms } = titleOf(report);
  const faults = report.standings.map(faultsOf).filter(Boolean);
  const page = html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name} contest · Parlour</title><style>${raw(styles)}</style></head>
<body><main class="report">
<header><p class="brand">Parlour arena</p><h1>${name}</h1>
${terms && html`<p class="terms">${terms}</p>`}<p class="muted">${summaryOf(report)}</p></header>
<section><h2>Standings</h2>${scrolling("Standings", standingsTable(report))}<p class="muted">${methodOf(report)}</p></section>
<section><h2>${measureName(report)}, with 95% intervals</h2>${plotOf(report)}</section>
${gaps(report)}${crossTable(report)}
<section><h2>Faults</h2>${faults.length > 0 ? faults : html`<p>No entrant forfeited a match.</p>`}</section>
${report.skipped.length > 0 && html`<section><h2>Left out</h2><ul>${report.skipped.map((note) => html`<li>${note}</li>`)}</ul></section>`}
</main></body></html>
`;
  return String(page);
}
