/** Serves the Worker and the page from source, and reloads each as it is edited. */
import { parseArgs } from "node:util";
import { cloudflare } from "@cloudflare/vite-plugin";
import { createServer } from "vite";
import { migrateLocally } from "./local-database.ts";
import { QUIET_WRANGLER } from "./tools.ts";

const { port, host } = parseArgs({ options: { port: { type: "string" }, host: { type: "string" } } }).values;

Object.assign(process.env, QUIET_WRANGLER);
migrateLocally();
const worker = cloudflare({
  configPath: "../wrangler.toml",
  persistState: { path: "../.wrangler/state" },
  inspectorPort: false,
  remoteBindings: false,
  // The built site names each of its pages in _redirects. There is no such file here.
  config: { assets: { not_found_handling: "single-page-application" } },
});
const server = await createServer({
  configFile: "vite.config.ts",
  plugins: [worker],
  resolve: { alias: { "/reference.css": "/styles/reference.css" } },
  server: { host: host ?? "127.0.0.1", ...(port && { port: Number(port) }) },
});
await server.listen();
server.printUrls();
