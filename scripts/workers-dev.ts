/** Cloudflare refuses a first upload until the account has a workers.dev name, and wrangler asks for one too late. */
import { runTool } from "./tools.ts";

const API = process.env.CLOUDFLARE_API_BASE_URL ?? "https://api.cloudflare.com/client/v4";
const NO_SUBDOMAIN = 10007;

interface Envelope<Result> {
  result: Result | null;
  errors: { code: number }[];
}

function wranglerLogin(): Record<string, string> {
  const { stdout } = runTool("wrangler", ["auth", "token", "--json"]);
  const { token, key, email } = JSON.parse(stdout.slice(stdout.search(/^\{/m)));
  return token ? { Authorization: `Bearer ${token}` } : { "X-Auth-Key": key, "X-Auth-Email": email };
}

/** The account's id, if it has no name yet. Null also if that cannot be told, as the deploy may well work. */
export async function accountWithoutName(configured: string | undefined): Promise<string | null> {
  try {
    const headers = wranglerLogin();
    const get = async <Result>(path: string): Promise<Envelope<Result>> =>
      (await fetch(API + path, { headers, signal: AbortSignal.timeout(15_000) })).json();
    const account =
      configured ??
      process.env.CLOUDFLARE_ACCOUNT_ID ??
      (await get<{ account: { id: string } }[]>("/memberships")).result?.[0]?.account.id;
    if (account === undefined) return null;
    const { errors } = await get(`/accounts/${account}/workers/subdomain`);
    return errors.some(({ code }) => code === NO_SUBDOMAIN) ? account : null;
  } catch {
    return null;
  }
}
