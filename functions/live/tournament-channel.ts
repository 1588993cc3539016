import { logFault } from "../log.ts";
import { telling } from "../services.ts";
import { loadTournament } from "../tournaments/advance.ts";
import { presentTournament } from "../tournaments/present.ts";
import { wake, wakeBy } from "./alarm.ts";
import { Channel, listenerOf, send } from "./channel.ts";

const RETRY_MILLISECONDS = 1000;

/** One for each tournament. It starts each round, settles all of its clocks, and tells sockets of each change. */
export class TournamentChannel extends Channel<string> {
  private running: Promise<unknown> = Promise.resolve();
  private queued: Promise<void> | null = null;

  alarm(): Promise<void> {
    return wake(this.state.storage, (id) => this.greet(id));
  }

  protected async hear(id: string): Promise<void> {
    try {
      await this.greet(id);
    } catch (error) {
      logFault("Advancing a tournament", error);
      await wakeBy(this.state.storage, id, Date.now() + RETRY_MILLISECONDS);
    }
  }

  /** All who ask during one refresh share the next, so fifty results at once cost two reads. */
  protected greet(id: string): Promise<void> {
    this.queued ??= this.running.then(() => {
      this.queued = null;
      return this.refresh(id);
    });
    this.running = this.queued.catch(() => {});
    return this.queued;
  }

  private async refresh(id: string): Promise<void> {
    const stored = await loadTournament(telling(this.services, { tournament: () => {} }), id, 0);
    await wakeBy(this.state.storage, id, stored.deadline);
    const { version } = stored;
    const sockets = this.behind(version);
    const whole = sockets.some((socket) => listenerOf(socket).pushes) && presentTournament(stored, null);
    for (const socket of sockets) {
      const { pushes, round: from = 0 } = listenerOf(socket);
      if (!pushes || !whole) send(socket, { version });
      else
        send(socket, {
          version,
          from,
          tournament: { ...whole, pairings: whole.pairings.filter(({ round }) => round >= from) },
        });
    }
  }
}
