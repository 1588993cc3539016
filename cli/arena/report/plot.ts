/** Each entrant's figure and its interval, on one scale. It is laid out by CSS, so that its text keeps its size on any screen. */
import { html } from "hono/html";
import { roundStep } from "../../../core/scale.ts";
import type { Report } from "./build.ts";
import { labelOf, measureOf } from "./wording.ts";

export type Markup = ReturnType<typeof html>;

const MOST_STEPS = 5;

/** Round numbers that take in both ends. */
function ticksOver(low: number, high: number): number[] {
  const span = high - low || 1;
  const step = roundStep(span, MOST_STEPS, 10 ** Math.floor(Math.log10(span / MOST_STEPS)));
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

export function plotOf({ standings }: Report): Markup | null {
  const rows = standings.flatMap((standing) => {
    const measure = measureOf(standing);
    if (!measure) return [];
    const [low, high] = measure.interval ?? [measure.value, measure.value];
    return [{ label: labelOf(standing), value: measure.value, low, high }];
  });
  if (rows.length === 0) return null;
  const ticks = ticksOver(Math.min(...rows.map(({ low }) => low)), Math.max(...rows.map(({ high }) => high)));
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const at = (value: number): string => `${((100 * (value - least)) / (most - least)).toFixed(2)}%`;
  const axis = html`<span></span><span class="axis">${ticks.map((tick) => html`<span style="left:${at(tick)}">${tick}</span>`)}</span>`;
  const marks = rows.map(
    ({ label, value, low, high }) => html`<bdi title="${label}">${label}</bdi><span class="track">
      <span class="interval" style="left:${at(low)};right:calc(100% - ${at(high)})"></span>
      <span class="dot" style="left:${at(value)}"></span></span>`,
  );
  return html`<div class="plot" style="--steps:${ticks.length - 1}" role="img"
    aria-label="The figures and intervals of the standings, on one scale">${axis}${marks}</div>`;
}
