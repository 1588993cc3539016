/**
 * A hypothesis accounts for every hit: it says which ships were hit and where they lie. The other ships are somewhere in
 * open water. Hypotheses are built one hit at a time, and when there are too many the least likely are dropped.
 */
import { type Berth, berthAt, meets, reachOf } from "../berth.ts";
import { type Candidate, candidatesFor } from "./candidates.ts";
import type { Evidence } from "./evidence.ts";

export interface Hypothesis {
  ships: Candidate[];
  /** By kind afloat: how many ships it leaves unhit. */
  unhit: number[];
  /** In proportion to the fleets that it allows, if the unhit ships never got in the way. */
  weight: number;
}

export interface Beam {
  hypotheses: Hypothesis[];
  /** False if any were dropped. */
  complete: boolean;
  /** About what share of the likelihood was kept. */
  kept: number;
}

/** A hypothesis so far. Drafts share their beginnings. */
interface Draft {
  ship: Candidate | null;
  earlier: Draft | null;
  weight: number;
  /** The weight, with credit for hits that other drafts have yet to account for. */
  priority: number;
}

/** Each hit that a ship covers doubles its priority this many times. */
const CREDIT_BITS = 2;
/** Stands in for no room at all, so that a ship which must be among the hits is put there first. */
const NO_ROOM = 1e-3;
const LEAST_DRAFTS = 2;
/** With less of the likelihood left than this, the hypotheses are not worth finishing. */
const LEAST_KEPT = 0.05;

function shipsOf(draft: Draft): Candidate[] {
  const ships: Candidate[] = [];
  for (let link: Draft | null = draft; link?.ship; link = link.earlier) ships.push(link.ship);
  return ships;
}

function covers(draft: Draft, reach: number): boolean {
  for (let link: Draft | null = draft; link?.ship; link = link.earlier) if (meets(reach, link.ship.berth)) return true;
  return false;
}

function unplaced(counts: readonly number[], ships: readonly Candidate[]): number[] {
  const left = counts.slice();
  for (const { kind } of ships) (left[kind] as number)--;
  return left;
}

function clashes(ships: readonly Candidate[], berth: Berth, gap: number): boolean {
  const reach = reachOf(berth, gap);
  for (let at = 0; at < ships.length; at++) if (meets(reach, (ships[at] as Candidate).berth)) return true;
  return false;
}

function priorityOf(drafts: readonly Draft[]): number {
  let sum = 0;
  for (let at = 0; at < drafts.length; at++) sum += (drafts[at] as Draft).priority;
  return sum;
}

function highestPriority(drafts: readonly Draft[], limit: number): Draft[] {
  const priorities = new Float64Array(drafts.length);
  for (let at = 0; at < drafts.length; at++) priorities[at] = (drafts[at] as Draft).priority;
  const cut = priorities.sort()[drafts.length - limit] as number;
  let ties = priorities.lastIndexOf(cut) - (drafts.length - limit) + 1;
  return drafts.filter(({ priority }) => priority > cut || (priority === cut && ties-- > 0));
}

/** `room` is each kind's berths in open water. `steps` is about how many ships may be tried in drafts. */
export function beamSearch(evidence: Evidence, room: readonly number[], steps: number): Beam {
  const { afloat, wrecks, hits, columns, gap } = evidence;
  const counts = afloat.map(({ count }) => count).concat(wrecks.map(() => 1));
  const mostDrafts = Math.max(LEAST_DRAFTS, Math.floor(steps / Math.max(4, hits.length)));
  let drafts: Draft[] = [{ ship: null, earlier: null, weight: 1, priority: 1 }];
  let complete = true;
  let kept = 1;
  let stepsLeft = steps;

  function trim(some: Draft[], limit: number, among: readonly Draft[]): Draft[] {
    if (some.length <= limit) return some;
    const best = highestPriority(some, limit);
    complete = false;
    kept *= 1 - (priorityOf(some) - priorityOf(best)) / priorityOf(among);
    return best;
  }

  for (let done = 0; done < hits.length; done++) {
    if (kept < LEAST_KEPT || stepsLeft < -steps) return { hypotheses: [], complete: false, kept: 0 };
    const hit = hits[done] as number;
    const reach = reachOf(berthAt(Math.floor(hit / columns), hit % columns, 1, false), 0);
    const next: Draft[] = [];
    const wanting: Draft[] = [];
    for (const draft of drafts) (covers(draft, reach) ? next : wanting).push(draft);
    if (wanting.length === 0) continue;
    const candidates = candidatesFor(evidence, hit);
    const share = stepsLeft / Math.min(hits.length - done, 8);
    for (const draft of trim(wanting, Math.max(LEAST_DRAFTS, Math.floor(share / (candidates.length + 1))), drafts)) {
      const ships = shipsOf(draft);
      const left = unplaced(counts, ships);
      stepsLeft -= candidates.length + 1;
      for (const ship of candidates) {
        const choices = left[ship.kind] as number;
        if (choices === 0 || clashes(ships, ship.berth, gap)) continue;
        const factor = ship.kind < afloat.length ? choices / (room[ship.kind] || NO_ROOM) : 1;
        const priority = draft.priority * factor * (1 << Math.min(30, CREDIT_BITS * ship.wounds));
        next.push({ ship, earlier: draft, weight: draft.weight * factor, priority });
      }
    }
    drafts = trim(next, mostDrafts, next);
  }

  const hypotheses: Hypothesis[] = [];
  for (const draft of drafts) {
    const ships = shipsOf(draft);
    const unhit = unplaced(counts, ships).slice(0, afloat.length);
    if (unhit.some((count, kind) => count > (room[kind] as number))) continue;
    hypotheses.push({ ships: ships.filter(({ kind }) => kind < afloat.length), unhit, weight: draft.weight });
  }
  return { hypotheses, complete, kept: hypotheses.length > 0 ? kept : 0 };
}
