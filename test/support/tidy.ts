import { afterAll } from "vitest";
import { removeScratchFolders } from "./server.ts";

// Vitest ends its workers without an exit event.
afterAll(removeScratchFolders);
