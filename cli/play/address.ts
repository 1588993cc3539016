/** Servers' addresses and matches' links, as people type and paste them. */
import { quote } from "../../core/input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";

export interface MatchLink {
  /** Null for a bare id. */
  origin: string | null;
  id: string;
  invite: string | null;
}

function parseUrl(typed: string): URL | Refusal {
  // Mail and chat programs wrap links in brackets, and sentences end them with a stop.
  const text = typed.trim().replace(/^[<"'(]+|[>"').,]+$/g, "");
  const scheme = /^(localhost|[\d.]+|\[.*\]|[^/]*:\d+)(\/|$)/i.test(text) ? "http" : "https";
  const whole = text.includes("://") ? text : `${scheme}://${text}`;
  const url = URL.canParse(whole) && !/^\d+$/.test(text) ? new URL(whole) : null;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  return refuse(`${quote(typed)} is not a server's address, such as http://127.0.0.1:8787.`);
}

export function parseOrigin(typed: string): string | Refusal {
  const url = parseUrl(typed);
  return isRefusal(url) ? url : url.origin;
}

export function parseLink(typed: string): MatchLink | Refusal {
  if (/^[a-z0-9]{1,64}$/i.test(typed.trim())) return { origin: null, id: typed.trim().toLowerCase(), invite: null };
  const url = parseUrl(typed);
  const id = isRefusal(url) ? undefined : /^\/(?:m|api\/v1\/matches)\/(\w{1,64})(?:\/|$)/.exec(url.pathname)?.[1];
  if (isRefusal(url) || id === undefined) {
    return refuse(`${quote(typed)} is not a match's id or link, such as http://127.0.0.1:8787/m/ID#invite=CODE.`);
  }
  return { origin: url.origin, id, invite: new URLSearchParams(url.hash.slice(1)).get("invite") };
}

export function isLoopback(origin: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);
}

/** One name for the two ways of writing this machine's address. */
export function canonical(origin: string): string {
  return origin.replace(/^(https?:\/\/)localhost(?=:|$)/, "$1127.0.0.1");
}
