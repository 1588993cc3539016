#!/usr/bin/env node
import { existsSync } from "node:fs";

// An installed package comes built. A checkout has the scripts to build itself.
if (existsSync(new URL("../scripts/bootstrap.js", import.meta.url))) {
  const { ensureBuilt } = await import("../scripts/bootstrap.js");
  await ensureBuilt();
}
await import(new URL("../dist/cli/main.js", import.meta.url).href);
