/**
 * A story accounts for every hit: it says which ships were hit and where they lie. The other ships are somewhere in
 * open water. Stories are built one hit at a time, and when there are too many the least likely are dropped.
 */
import { type Berth, meets, reachOf } from "../berth.ts";
import type { Evidence } from "./evidence.ts";
import { cellBerth, type Suspect, suspectsFor } from "./suspects.ts";

export interface Story {
  ships: Suspect[];
  /** By kind afloat: how many ships it leaves unhit. */
  unhit: number[];
  /** In proportion to the fleets that it allows, if the unhit ships never got in the way. */
  weight: number;
}

export interface Stories {
  stories: Story[];
  /** False if any were dropped. */
  complete: boolean;
}

/** A story so far. Drafts share their beginnings. */
interface Draft {
  ship: Suspect | null;
  earlier: Draft | null;
  weight: number;
  /** The weight, with credit for hits that other drafts have yet to account for. */
  promise: number;
}

const CREDIT_A_HIT = 4;
/** Stands in for no room at all, so that a ship which must be among the hits is put there first. */
const NO_ROOM = 1e-3;
const LEAST_DRAFTS = 3;

function shipsOf(draft: Draft): Suspect[] {
  const ships: Suspect[] = [];
  for (let link: Draft | null = draft; link?.ship; link = link.earlier) ships.push(link.ship);
  return ships;
}

function covers(draft: Draft, reach: number): boolean {
  for (let link: Draft | null = draft; link?.ship; link = link.earlier) if (meets(reach, link.ship.berth)) return true;
  return false;
}

function unplaced(counts: readonly number[], ships: readonly Suspect[]): number[] {
  const left = counts.slice();
  for (const { kind } of ships) (left[kind] as number)--;
  return left;
}

function clashes(ships: readonly Suspect[], berth: Berth, gap: number): boolean {
  const reach = reachOf(berth, gap);
  for (let at = 0; at < ships.length; at++) if (meets(reach, (ships[at] as Suspect).berth)) return true;
  return false;
}

function mostPromising(drafts: Draft[], limit: number): Draft[] {
  const cut = Float64Array.from(drafts.map(({ promise }) => promise)).sort()[drafts.length - limit] as number;
  const better = drafts.filter(({ promise }) => promise > cut);
  return better.concat(drafts.filter(({ promise }) => promise === cut).slice(0, limit - better.length));
}

/** `room` is each kind's berths in open water. `steps` is about how many ships may be tried in drafts. */
export function tellStories(evidence: Evidence, room: readonly number[], steps: number): Stories {
  const { afloat, wrecks, hits, columns, gap } = evidence;
  const counts = afloat.map(({ count }) => count).concat(wrecks.map(() => 1));
  const mostDrafts = Math.max(LEAST_DRAFTS, Math.floor(steps / Math.max(4, hits.length)));
  let drafts: Draft[] = [{ ship: null, earlier: null, weight: 1, promise: 1 }];
  let complete = true;
  let stepsLeft = steps;

  function trim(some: Draft[], limit: number): Draft[] {
    if (some.length <= limit) return some;
    complete = false;
    return mostPromising(some, limit);
  }

  for (const [done, hit] of hits.entries()) {
    const reach = reachOf(cellBerth(hit, columns), 0);
    const next: Draft[] = [];
    const wanting: Draft[] = [];
    for (const draft of drafts) (covers(draft, reach) ? next : wanting).push(draft);
    if (wanting.length === 0) continue;
    const suspects = suspectsFor(evidence, hit);
    const share = stepsLeft / Math.min(hits.length - done, 8);
    for (const draft of trim(wanting, Math.max(LEAST_DRAFTS, Math.floor(share / (suspects.length + 1))))) {
      const ships = shipsOf(draft);
      const left = unplaced(counts, ships);
      stepsLeft -= suspects.length + 1;
      for (const ship of suspects) {
        const choices = left[ship.kind] as number;
        if (choices === 0 || clashes(ships, ship.berth, gap)) continue;
        const factor = ship.kind < afloat.length ? choices / (room[ship.kind] || NO_ROOM) : 1;
        const promise = draft.promise * factor * CREDIT_A_HIT ** ship.wounds;
        next.push({ ship, earlier: draft, weight: draft.weight * factor, promise });
      }
    }
    drafts = trim(next, mostDrafts);
  }

  const stories: Story[] = [];
  for (const draft of drafts) {
    const ships = shipsOf(draft);
    const unhit = unplaced(counts, ships).slice(0, afloat.length);
    if (unhit.some((count, kind) => count > (room[kind] as number))) continue;
    stories.push({ ships: ships.filter(({ kind }) => kind < afloat.length), unhit, weight: draft.weight });
  }
  return { stories, complete };
}
