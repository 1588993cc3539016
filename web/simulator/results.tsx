import type { JSX } from "preact";
import { toCsv, toJson } from "../../core/simulator/export.ts";
import type { Report } from "../../core/simulator/report.ts";
import { CAUTION, describeRun, exactGain, intervalOf, share } from "../../core/simulator/wording.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { download } from "../ui/download.ts";
import { Card } from "./card.tsx";
import { Legend } from "./legend.tsx";

/** Without it, Excel reads a CSV file in the system's old code page. */
const BYTE_ORDER_MARK = "\ufeff";

interface ResultsProps {
  report: Report;
  link: string;
}

function Comparison({ report }: { report: Report }): JSX.Element {
  const limited = report.settings.lossLimit !== null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a table of huge figures.
    <section class="sim-scroll" tabIndex={0} aria-label="Comparison">
      <table class="table sim-table">
        <thead>
          <tr>
            <th scope="col">Strategy</th>
            {["Mean result", "By the edge", "Ends ahead", limited ? "Ruin or limit" : "Ruin"].map((heading) => (
              <th key={heading} scope="col" class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.results.map(({ strategy, mean, expectedLoss, ahead, endings }) => (
            <tr key={strategy.name}>
              <th scope="row">{strategy.name}</th>
              <td class="number">
                <b>{exactGain(mean.value)}</b> <small>{intervalOf(mean, exactGain)}</small>
              </td>
              <td class="number">{exactGain(-expectedLoss)}</td>
              <td class="number">{share(ahead.value)}</td>
              <td class="number">{share(endings.ruin.value + endings.limit.value)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Share({ report, link }: ResultsProps): JSX.Element {
  const file = `craps-${report.settings.seed}`;
  const saveCsv = (): void => download(`${file}.csv`, BYTE_ORDER_MARK + toCsv(report), "text/csv");
  return (
    <div class="panel sim-share">
      <CopyField label="Link to these results" text={link} />
      <button type="button" class="button" onClick={saveCsv}>
        Save CSV
      </button>
      <button type="button" class="button" onClick={() => download(`${file}.json`, toJson(report))}>
        Save JSON
      </button>
    </div>
  );
}

export function Results({ report, link }: ResultsProps): JSX.Element {
  return (
    <>
      <div class="panel stack">
        <header>
          <h2>On the same dice</h2>
          <p class="muted">{describeRun(report.settings)}</p>
        </header>
        <Comparison report={report} />
        <p class="muted">
          The range by each figure is its 95% confidence interval. “By the edge” is every stake times its exact house
          edge. {CAUTION}
        </p>
      </div>
      <Legend />
      {report.results.map((result) => (
        <Card key={result.strategy.name} result={result} report={report} />
      ))}
      <Share report={report} link={link} />
    </>
  );
}
