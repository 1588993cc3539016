import { inject } from "vitest";

/** For tests that only need some server, with no rate limits. Each makes players of its own. */
export const server = { url: inject("url") };
