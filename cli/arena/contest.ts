/**
 * Hands series to jobs. Results are entered in the schedule's order, whichever job finishes first, so that who is retired
 * and when does not depend on how many jobs there are.
 */
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../folders.ts";
import { killMarked } from "./descendants.ts";
import type { News, Order } from "./job-process.ts";
import { recordPath } from "./out-folder.ts";
import type { Plan } from "./plan.ts";
import type { MatchResult } from "./result.ts";
import { fixtureOf, type Series, scheduleOf } from "./schedule.ts";
import { Scoreboard } from "./scoreboard.ts";

interface Booking {
  series: Series;
  /** The first game that is not on the scoreboard. */
  next: number;
  /** From `next` on. */
  results: MatchResult[];
  /** While it is being played. */
  job: ChildProcess | null;
  done: boolean;
}

function order(job: ChildProcess, message: Order): void {
  // A job that has died is reported by its exit.
  job.send(message, () => {});
}

export class Contest {
  readonly scoreboard: Scoreboard;
  /** What cut it short, if anything did. */
  stopped: { fault: string | null } | null = null;
  private readonly bookings: Booking[];
  private handedOut = 0;
  private entered = 0;
  private waitingResults = 0;

  constructor(private readonly plan: Plan) {
    this.scoreboard = new Scoreboard(plan);
    this.bookings = scheduleOf(plan).map((series) => ({
      series,
      next: series.from,
      results: [],
      job: null,
      done: false,
    }));
  }

  /** How many matches have a result. */
  get decided(): number {
    return this.scoreboard.matches + this.waitingResults;
  }

  private hasRetired({ pairing }: Series): boolean {
    return this.plan.pairings[pairing]?.some((entrant) => this.scoreboard.isRetired(entrant)) ?? false;
  }

  private enter(booking: Booking): void {
    const { plan, scoreboard } = this;
    const { series, results } = booking;
    const retirements = scoreboard.retirements;
    this.waitingResults -= results.length;
    for (const result of results.splice(0)) {
      const fixture = fixtureOf(plan, series.pairing, booking.next++);
      const stands = !this.hasRetired(series);
      if (stands) scoreboard.add(fixture, result);
      else scoreboard.addUnplayed(fixture);
      if (!stands && plan.out !== null) rmSync(join(plan.out, recordPath(plan, fixture)), { force: true });
    }
    while (booking.done && booking.next < series.to && this.hasRetired(series) && !this.stopped)
      scoreboard.addUnplayed(fixtureOf(plan, series.pairing, booking.next++));
    if (scoreboard.retirements > retirements) this.drop((each) => this.hasRetired(each));
  }

  private enterInOrder(): void {
    for (; this.entered < this.handedOut; this.entered++) {
      const booking = this.bookings[this.entered] as Booking;
      this.enter(booking);
      if (!booking.done) return;
    }
  }

  private receive(booking: Booking, result: MatchResult): void {
    booking.results.push(result);
    this.waitingResults++;
    this.enterInOrder();
  }

  private drop(isUnwanted: (series: Series) => boolean): void {
    for (const { job, series } of this.bookings) if (job && isUnwanted(series)) order(job, { type: "drop" });
  }

  /** Keeps what has been played, and plays no more. */
  stop(fault: string | null = null): void {
    this.stopped ??= { fault };
    this.drop(() => true);
  }

  private playOn(job: ChildProcess, booking: Booking): Promise<void> {
    return new Promise((resolve) => {
      const end = (fault: string | null): void => {
        job.off("message", hear).off("exit", die);
        if (fault !== null) this.stop(fault);
        resolve();
      };
      const die = (): void => end("a referee's process was killed");
      const hear = (news: News): void => {
        if (news.type === "result") this.receive(booking, news.result);
        else end(news.type === "failed" ? news.message : null);
      };
      job.on("message", hear).on("exit", die);
      order(job, { type: "play", series: booking.series });
    });
  }

  private async work(mark: string): Promise<void> {
    const job = fork(join(PACKAGE_FOLDER, "dist/cli/job-process.js"), [mark], {
      // A job keeps next to nothing. Left alone, V8 would let more and more garbage gather over a long contest.
      execArgv: [...process.execArgv, "--max-semi-space-size=4", "--heap-growing-percent=50"],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const exit = once(job, "exit");
    order(job, { type: "plan", plan: this.plan });
    while (!this.stopped && this.handedOut < this.bookings.length) {
      const booking = this.bookings[this.handedOut++] as Booking;
      booking.job = job;
      if (!this.hasRetired(booking.series)) await this.playOn(job, booking);
      [booking.job, booking.done] = [null, true];
      this.enterInOrder();
    }
    if (job.connected) job.disconnect();
    const [code] = await exit;
    if (code !== 0) killMarked(mark);
  }

  async play(): Promise<void> {
    const jobs = Math.min(this.plan.jobs, this.bookings.length);
    await Promise.all(Array.from({ length: jobs }, () => this.work(randomUUID())));
  }
}
