/** Finds or creates the D1 database, migrates it, and only then deploys. Every step is safe to repeat. */
import { readdirSync, writeFileSync } from "node:fs";
import { experimental_readRawConfig } from "wrangler";
import { runTool, stop } from "./tools.ts";
import { accountWithoutName } from "./workers-dev.ts";

const USAGE = `Usage: npm run deploy [-- --no-rate-limit]

  --no-rate-limit  Leave out the rate-limit bindings, for an account that refuses them`;

/** wrangler.toml with this account's database id, which wrangler needs to migrate. Git ignores it. */
const CONFIG = "wrangler.deploy.json";
const NOT_LOGGED_IN = /CLOUDFLARE_API_TOKEN|Authentication error|Unable to authenticate|Invalid (access|API) token/i;

/** With no terminal to ask on, wrangler neither opens a browser nor prompts. */
function wrangler(args: string[], failure: string): string {
  const { status, stdout, stderr } = runTool("wrangler", args);
  if (status === 0) return stdout;
  if (NOT_LOGGED_IN.test(stderr)) {
    stop(
      'You are not logged in to Cloudflare, or your login may not use D1. Run "npx wrangler login", or set ' +
        "CLOUDFLARE_API_TOKEN to a token that may edit Workers and D1. Nothing was deployed.",
    );
  }
  return stop(`${(stderr || stdout).trim()}\n\n${failure} Nothing was deployed.`);
}

/** Wrangler may print a notice, about a proxy say, before the list that was asked for. */
function listIn<Item>(output: string): Item[] {
  return JSON.parse(output.slice(output.search(/^\[/m)));
}

function findDatabase(name: string): string | undefined {
  const listed = wrangler(["d1", "list", "--json"], "Your databases could not be listed.");
  return listIn<{ name: string; uuid: string }>(listed).find((database) => database.name === name)?.uuid;
}

function createDatabase(name: string): string {
  console.log(`Creating the database "${name}"...`);
  wrangler(["d1", "create", name], "The database could not be created.");
  return findDatabase(name) ?? stop("The new database is not listed yet. Run this again in a moment.");
}

/** Wrangler can exit with 0 having applied nothing, so the database's own list has the last word. */
function migrate(folder: string): void {
  const remote = ["DB", "--remote", "--config", CONFIG];
  const failure = "A migration failed. The version that was running still is; mend the cause and run this again.";
  wrangler(["d1", "migrations", "apply", ...remote], failure);
  const query = ["--json", "--command", "SELECT name FROM d1_migrations"];
  const answer = wrangler(["d1", "execute", ...remote, ...query], "The migrations could not be checked.");
  const applied = listIn<{ results: { name: string }[] }>(answer).flatMap(({ results }) =>
    results.map(({ name }) => name),
  );
  const known = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  if (known.some((name) => !applied.includes(name))) stop(`${failure} Nothing was deployed.`);
  if (applied.some((name) => !known.includes(name)))
    stop("The database was migrated by a newer Parlour. Update this checkout. Nothing was deployed.");
}

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== "--no-rate-limit")) stop(USAGE);

const { rawConfig: config } = experimental_readRawConfig({ config: "wrangler.toml" });
const database = config.d1_databases?.[0];
if (!database?.database_name) stop("wrangler.toml names no D1 database.");
console.log(`Looking for the database "${database.database_name}"...`);
database.database_id ??= findDatabase(database.database_name);
const usesWorkersDev = config.workers_dev ?? !(config.route || config.routes?.length);
const nameless = usesWorkersDev && (await accountWithoutName(config.account_id));
if (nameless) {
  stop(
    "This Cloudflare account has no workers.dev name yet, and needs one before its first deploy. Choose one at " +
      `https://dash.cloudflare.com/${nameless}/workers/onboarding and run this again. Nothing was deployed.`,
  );
}
database.database_id ??= createDatabase(database.database_name);
if (flags.includes("--no-rate-limit")) config.ratelimits = undefined;
writeFileSync(CONFIG, `${JSON.stringify(config, null, 2)}\n`);

console.log("Applying migrations...");
migrate(database.migrations_dir ?? "migrations");

if (runTool("wrangler", ["deploy", "--config", CONFIG], { stdio: "inherit" }).status !== 0)
  stop("The deploy did not finish. The database is migrated and safe; mend the cause above and run this again.");
