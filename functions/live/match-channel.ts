import type { News } from "../../core/contract/live.ts";
import { readMatch } from "../../db/match-reads.ts";
import { logFault } from "../log.ts";
import { seatOf } from "../matches/access.ts";
import { noticeOf } from "../matches/announce.ts";
import { present } from "../matches/present.ts";
import { loadMatch } from "../matches/store.ts";
import { type Notice, telling } from "../services.ts";
import { wake, wakeBy } from "./alarm.ts";
import { Channel, listenerOf, send } from "./channel.ts";

/** One for each watched match. It tells sockets of each change, and wakes when the clock runs out. */
export class MatchChannel extends Channel<Notice> {
  alarm(): Promise<void> {
    return wake(this.state.storage, async (id) => {
      // Reading a match settles its clock.
      const { match } = await loadMatch(telling(this.services, { match: () => {} }), id, null);
      await this.hear(noticeOf(match));
    });
  }

  /** Every socket is brought up to date, so a Worker that opens one need not announce its own move. */
  protected async greet(id: string): Promise<void> {
    const found = await readMatch(this.services.db, id);
    if (found) await this.hear(noticeOf(found.match));
  }

  protected async hear({ id, version, deadline }: Notice): Promise<void> {
    await wakeBy(this.state.storage, id, deadline);
    const views = new Map<string | null, Promise<News>>();
    const pushes = this.behind(version).map(async (socket) => {
      const { pushes, tokenHash = null } = listenerOf(socket);
      if (!pushes) return send(socket, { version });
      if (!views.has(tokenHash)) views.set(tokenHash, this.newsFor(id, tokenHash, version));
      send(socket, (await views.get(tokenHash)) as News);
    });
    await Promise.all(pushes);
  }

  /** The token is checked each time, so one that has been replaced is shown nothing more. */
  private async newsFor(id: string, tokenHash: string | null, version: number): Promise<News> {
    const found = await readMatch(this.services.db, id, tokenHash).catch((error: unknown) =>
      logFault("Pushing a change", error),
    );
    if (!found || (tokenHash !== null && found.callerId === null)) return { version };
    const { match, callerId } = found;
    return { version: match.version, match: present(match, seatOf(match, callerId), Date.now()) };
  }
}
