import { connect } from "../db/connection.ts";
import { app } from "./api/app.ts";
import type { Bindings } from "./bindings.ts";
import { removeUnansweredInvitations } from "./matches/clean-up.ts";

export { MatchChannel } from "./live/channel.ts";

export default {
  fetch: app.fetch,
  scheduled: ({ scheduledTime }, { DB }) => removeUnansweredInvitations(connect(DB), scheduledTime),
} satisfies ExportedHandler<Bindings>;
