import { serve } from "../support/server.ts";
import { organise } from "../support/tournaments.ts";

const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
let running = await serve({ data: process.argv[2] });
const cup = await organise(running.url, 4, { secondsPerMove: 2 });
await cup.start();
await sleep(300);
await running.stop("SIGKILL");
running = await serve({ data: running.data, port: running.port });
await sleep(15000);
await running.stop();
