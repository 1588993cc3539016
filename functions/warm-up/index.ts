import { GAMES } from "../../core/games/list.ts";
import { rehearse } from "./games.ts";
import { buildQueries } from "./queries.ts";
import { prepareRoutes } from "./routes.ts";

/**
 * Code is slowest the first time that it runs. A request has 10 ms of CPU and start-up has a second, so that first time
 * is spent here. Start-up allows no I/O, crypto randomness or Response, so no whole request can be tried.
 */
export async function warmUp(): Promise<void> {
  await prepareRoutes();
  for (const game of GAMES) await buildQueries(rehearse(game));
}
