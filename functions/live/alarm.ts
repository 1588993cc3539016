/** A channel's alarm, by which clocks run out with nobody's page open. */
import { logFault } from "../log.ts";
import { Problem } from "../problem.ts";

/** Each pause is three times the last, so it gives up after about an hour. Any request settles the clock too. */
const FIRST_RETRY_MILLISECONDS = 10_000;
const RETRIES = 6;

/** An alarm that rings early sets the next, so most changes write nothing here. */
export async function wakeBy(storage: DurableObjectStorage, id: string, time: number | null): Promise<void> {
  if (time === null || ((await storage.getAlarm()) ?? Number.POSITIVE_INFINITY) <= time) return;
  if ((await storage.get("id")) === undefined) await storage.put("id", id);
  await storage.setAlarm(time);
}

/** Runs `work`, which calls `wakeBy` if there is more to come. */
export async function wake(storage: DurableObjectStorage, work: (id: string) => Promise<void>): Promise<void> {
  const id = await storage.get<string>("id");
  if (id === undefined) return;
  try {
    await work(id);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "not_found")) {
      logFault("Settling a clock", error);
      const failures = (await storage.get<number>("failures")) ?? 0;
      if (failures < RETRIES) {
        await storage.put("failures", failures + 1);
        return storage.setAlarm(Date.now() + FIRST_RETRY_MILLISECONDS * 3 ** failures);
      }
    }
  }
  await ((await storage.getAlarm()) === null ? storage.deleteAll() : storage.delete("failures"));
}
