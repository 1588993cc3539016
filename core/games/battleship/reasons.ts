/** Why the expert fires where it does, in a learner's words. */
import type { Aim, Hiding } from "./expert/aim.ts";
import { isWound, WOUND } from "./expert/evidence.ts";
import { cellAt, cellName, HEADINGS, nameAt, step } from "./grid.ts";

/** A likelier cell is mentioned only if it leads by this much. */
const NOTICEABLE = 0.02;

/** Rounding never turns a doubt into 0% or 100%. */
export function percent(chance: number, exact: boolean): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.005) return "under 1%";
  return `${exact ? "" : "about "}${Math.min(99, Math.round(100 * chance))}%`;
}

/** The longest line of hits that leads away from the cell, and that no sinking is known to account for. */
function lineOfHits({ cell, evidence }: Aim): string[] {
  const from = cellAt(cell, evidence);
  const lines = HEADINGS.map((heading) => {
    const line: string[] = [];
    for (;;) {
      const next = step(from, heading, line.length + 1);
      if (!isWound(evidence, next)) return line;
      line.push(cellName(next));
    }
  });
  return lines.reduce((longest, line) => (line.length > longest.length ? line : longest));
}

function following(aim: Aim): string {
  const line = lineOfHits(aim);
  const doubt =
    aim.evidence.wrecks.length > 0
      ? " Ships may touch, so not every hit near a sinking was on the ship that sank."
      : "";
  if (line.length > 1) return `It carries on the line of hits from ${line.at(-1)} to ${line[0]}.${doubt}`;
  return `It is next to your hit at ${line[0]}, on a side where the rest of a ship has room.${doubt}`;
}

function hunting({ evidence, inNet }: Aim, likeliest: boolean): string {
  const shortest = evidence.afloat.at(-1)?.length ?? 1;
  const room = `The ships afloat can lie across it in ${likeliest ? "the most" : "many"} ways.`;
  if (!inNet) return room;
  const pattern = shortest === 2 ? "one colour of a chessboard" : `diagonals ${shortest} cells apart`;
  return `${room} Keep to ${pattern}: the shortest ship afloat is ${shortest} long, so it cannot slip through.`;
}

/** The cell that is likelier than the one advised by enough to show, if there is one. */
function likelierCell({ cell, odds: { chances }, evidence }: Aim): number | null {
  let top = cell;
  for (let other = 0; other < chances.length; other++) {
    if ((evidence.marks[other] as number) < WOUND && (chances[other] as number) > (chances[top] as number)) top = other;
  }
  return Math.round(100 * (chances[top] as number)) > Math.round(100 * (chances[cell] as number)) ? top : null;
}

/** Why the likelier cell was passed over. */
function passedOver({ cell, belief: { chances } }: Aim, rival: number): string {
  const byHabit = (chances[cell] as number) >= (chances[rival] as number);
  return byHabit ? "not once players' habits are allowed for" : "does less for the shots that follow";
}

export function explain(aim: Aim, hiding: Hiding): string {
  const { cell, reason, odds, belief, evidence } = aim;
  const named = (index: number): string => nameAt(index, evidence);
  const chance = (index: number): string => percent(odds.chances[index] as number, odds.exact);
  if (reason === "sure")
    return `Fire at ${named(cell)}: it is a sure hit. Every fleet that fits your shots has a ship there.`;
  const assuming = hiding === "unknown" ? " if the fleet was hidden at random" : "";
  const advice = `Fire at ${named(cell)}, where the chance of a hit is ${chance(cell)}${assuming}.`;
  if (belief.habit) {
    const suspicion = `${advice} Your shots suggest instead a fleet hidden ${belief.habit}, and this shot allows for that.`;
    return reason === "follow" ? `${suspicion} ${following(aim)}` : suspicion;
  }
  const rival = likelierCell(aim);
  const why = {
    plan: (): string =>
      `Only ${odds.fleets?.length} layouts fit your shots. Of all the ways to try them, none takes fewer shots on average than starting here.`,
    follow: (): string => following(aim),
    hunt: (): string => hunting(aim, rival === null),
  }[reason]();
  const lead = rival === null ? 0 : (odds.chances[rival] as number) - (odds.chances[cell] as number);
  const aside =
    rival === null || lead < NOTICEABLE
      ? ""
      : ` ${named(rival)} is likelier (${chance(rival)}), but ${passedOver(aim, rival)}.`;
  return `${advice} ${why}${aside}`;
}
