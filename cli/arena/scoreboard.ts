/** All that the report needs of the matches so far. With two seats, it does not grow with their number. */
import { CrossTable } from "../../core/competition/standings.ts";
import { type Game, SEATS, type Seat } from "../../core/games/game.ts";
import { gameOf } from "../../core/games/list.ts";
import type { FaultKind } from "./faults.ts";
import type { Plan } from "./plan.ts";
import { type Evidence, type Forfeit, forfeitResult, type MatchResult } from "./result.ts";
import type { Fixture } from "./schedule.ts";

/** Timeouts in a row that retire an entrant. One that has finished a match in time is given longer to recover. */
const PATIENCE = { unproved: 3, proved: 20 };

/** Faults of one sort, and the first of them. */
interface FaultGroup {
  kind: FaultKind;
  count: number;
  fixture: Fixture;
  evidence: Evidence;
}

export interface Conduct {
  /** By cause. */
  faults: Map<string, FaultGroup>;
  timeoutsInARow: number;
  hasFinished: boolean;
  retired: boolean;
  /** Matches that it forfeited by being retired. */
  unplayed: number;
}

export class Scoreboard {
  matches = 0;
  retirements = 0;
  /** For a game of two seats. */
  readonly table: CrossTable;
  /** For a game of one seat: by entrant and game, NaN until played. */
  readonly scores: Float64Array[];
  readonly conduct: Conduct[];
  private readonly game: Game;

  constructor(private readonly plan: Plan) {
    const { entrants, games } = plan;
    this.game = gameOf(plan);
    const isSolo = this.game.seats === 1;
    this.table = new CrossTable(entrants.length);
    this.scores = isSolo ? entrants.map(() => new Float64Array(games).fill(Number.NaN)) : [];
    this.conduct = entrants.map(() => ({
      faults: new Map(),
      timeoutsInARow: 0,
      hasFinished: false,
      retired: false,
      unplayed: 0,
    }));
  }

  private conductOf({ seats }: Fixture, seat: number): Conduct {
    return this.conduct[seats[seat] as number] as Conduct;
  }

  isRetired(entrant: number): boolean {
    return this.conduct[entrant]?.retired ?? false;
  }

  private count({ seats: [first = 0, second], game }: Fixture, { points, score }: MatchResult): void {
    this.matches++;
    if (second === undefined) this.scores[first]?.set([score], game);
    else this.table.add(first, second, points);
  }

  private blame(fixture: Fixture, { seat, kind, cause, evidence }: Forfeit): void {
    const conduct = this.conductOf(fixture, seat);
    const group = conduct.faults.get(cause) ?? { kind, count: 0, fixture, evidence: evidence as Evidence };
    group.count++;
    conduct.faults.set(cause, group);
    conduct.timeoutsInARow = kind === "timeout" ? conduct.timeoutsInARow + 1 : 0;
    conduct.retired = conduct.timeoutsInARow >= PATIENCE[conduct.hasFinished ? "proved" : "unproved"];
    if (conduct.retired) this.retirements++;
  }

  add(fixture: Fixture, result: MatchResult): void {
    this.count(fixture, result);
    // A match that the opponent forfeited says nothing of an entrant's own speed.
    if (result.forfeit) this.blame(fixture, result.forfeit);
    else
      for (const seat of fixture.seats.keys())
        Object.assign(this.conductOf(fixture, seat), { timeoutsInARow: 0, hasFinished: true });
  }

  /** If both are retired, the one who would have moved first forfeits. */
  addUnplayed(fixture: Fixture): void {
    const seat = SEATS.find((each) => this.conductOf(fixture, each).retired) as Seat;
    this.conductOf(fixture, seat).unplayed++;
    this.count(fixture, forfeitResult(this.game, this.plan.options, { seat, kind: "timeout", cause: "retired" }));
  }
}
