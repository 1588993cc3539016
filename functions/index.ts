import { connect } from "../db/connection.ts";
import { app } from "./api/app.ts";
import type { Bindings } from "./bindings.ts";
import { removeUnansweredInvitations } from "./matches/clean-up.ts";
import { warmUp } from "./warm-up/index.ts";

export { MatchChannel } from "./live/channel.ts";

await warmUp();

export default {
  fetch: app.fetch,
  scheduled: ({ scheduledTime }, { DB }) => removeUnansweredInvitations(connect(DB), scheduledTime),
} satisfies ExportedHandler<Bindings>;
