/** Plays a series: starts its bots, restarts one that forfeits, and saves what --out asks for. */
import { setImmediate } from "node:timers/promises";
import type { Game } from "../../core/games/game.ts";
import { gameOf } from "../../core/games/list.ts";
import { verdictFor } from "../../core/match/ending.ts";
import { BotProcess, botEnvironment } from "./bot-process.ts";
import { killMarked } from "./descendants.ts";
import { appendLog, saveRecord } from "./out-folder.ts";
import type { Entrant, Plan } from "./plan.ts";
import { type Player, type Refereed, recordOf, referee } from "./referee.ts";
import { evidenceOf, forfeitResult, type MatchResult } from "./result.ts";
import { type Fixture, fixtureOf, type Series } from "./schedule.ts";

const POINTS = { won: 1, drawn: 0.5, cancelled: 0.5, lost: 0 } as const;

export class SeriesRunner {
  private readonly game: Game;
  private readonly env: NodeJS.ProcessEnv;
  /** By entrant. */
  private readonly bots = new Map<number, BotProcess>();
  private readonly shownFaults = new Set<string>();
  private dropped = false;

  constructor(
    private readonly plan: Plan,
    private readonly series: Series,
    private readonly mark: string,
  ) {
    this.game = gameOf(plan);
    this.env = botEnvironment(mark);
  }

  private playerFor(entrant: number): Player {
    const { plays } = this.plan.entrants[entrant] as Entrant;
    if (typeof plays === "string") return plays;
    const bot = this.bots.get(entrant) ?? new BotProcess(plays, this.plan.seconds, this.env);
    this.bots.set(entrant, bot);
    return bot;
  }

  private log(entrant: number, heading: string): void {
    const stderr = this.bots.get(entrant)?.newStderr() ?? "";
    if (stderr !== "") appendLog(this.plan, entrant, `--- ${heading}\n${stderr}`);
  }

  private async resultOf({ number, seats }: Fixture, { match, forfeit }: Refereed): Promise<MatchResult> {
    const { game } = this;
    if (!forfeit) {
      const points = POINTS[verdictFor(0, { winner: match.winner, reason: match.reason as string })];
      return { points, score: game.score?.of(game.view(match.state, 0, true)) ?? points, forfeit: null };
    }
    const { seat, fault, turn } = forfeit;
    const entrant = seats[seat] as number;
    const bot = this.bots.get(entrant) as BotProcess;
    bot.kill();
    await bot.finish();
    this.log(entrant, `match ${number}`);
    this.bots.delete(entrant);
    appendLog(this.plan, entrant, `--- match ${number} was forfeited. ${fault.text}`);
    const sort = `${entrant} ${fault.cause}`;
    const evidence = this.shownFaults.has(sort) ? undefined : evidenceOf(fault, turn, bot.stderr);
    this.shownFaults.add(sort);
    return forfeitResult(game, match.options, { seat, kind: fault.kind, cause: fault.cause, evidence });
  }

  async play(report: (result: MatchResult) => void): Promise<void> {
    const { plan, series } = this;
    for (let game = series.from; game < series.to && !this.dropped; game++) {
      const fixture = fixtureOf(plan, series.pairing, game);
      const players = fixture.seats.map((entrant) => this.playerFor(entrant));
      const refereed = await referee(this.game, plan, fixture, players);
      if (this.dropped) break;
      const result = await this.resultOf(fixture, refereed);
      for (const entrant of fixture.seats) this.log(entrant, `match ${fixture.number}`);
      if (plan.out !== null) saveRecord(plan, fixture, recordOf(refereed));
      report(result);
      // The computer's levels never wait, and an order to stop must get through.
      if (this.bots.size === 0) await setImmediate();
    }
    await Promise.all([...this.bots.values()].map((bot) => bot.finish()));
    for (const entrant of this.bots.keys()) this.log(entrant, "after its input was closed");
    killMarked(this.mark);
  }

  /** The match in hand is left out, and no more are played. */
  drop(): void {
    this.dropped = true;
    for (const bot of this.bots.values()) bot.kill();
  }
}
