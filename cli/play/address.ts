/** Servers' addresses and links, as people type and paste them. */
import { readShortCode, SHORT_CODE_LENGTH } from "../../core/contract/token.ts";
import { quote } from "../../core/input/text.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";

export interface Link {
  /** With "code", the id is a tournament's short code. */
  kind: "match" | "tournament" | "code";
  /** Null for a bare id. */
  origin: string | null;
  id: string;
  invite: string | null;
}

export const WHOLE_LINK = 'Give the whole invitation link, in quotes. It ends in "#invite=" and a code.';
const LINK_PATH = /^\/(?:m|api\/v1\/matches|(t|api\/v1\/tournaments))\/(\w{1,64})(?:\/|$)/;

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

export function parseLink(typed: string): Link | Refusal {
  if (/^[a-z0-9]{1,64}$/i.test(typed.trim()))
    return { kind: "match", origin: null, id: typed.trim().toLowerCase(), invite: null };
  const url = parseUrl(typed);
  const [, tournament, id] = (!isRefusal(url) && LINK_PATH.exec(url.pathname)) || [];
  if (isRefusal(url) || id === undefined) {
    return refuse(`${quote(typed)} is not a match's id or link, such as http://127.0.0.1:8787/m/ID#invite=CODE.`);
  }
  const invite = new URLSearchParams(url.hash.slice(1)).get("invite");
  return { kind: tournament ? "tournament" : "match", origin: url.origin, id, invite };
}

/** A whole link to a match or a tournament, or a tournament's short code. */
export function parseInvitation(typed: string): Link | Refusal {
  const code = readShortCode(typed);
  if (code.length === SHORT_CODE_LENGTH && /^\w+$/.test(code))
    return { kind: "code", origin: null, id: code, invite: null };
  const link = parseLink(typed);
  if (isRefusal(link) || link.invite) return link;
  return refuse(WHOLE_LINK);
}

/** The server that --url or a link names. Null leaves it to be found. */
export function originOf(url: string | undefined, link: Link | null): string | null | Refusal {
  const named = url === undefined ? null : parseOrigin(url);
  if (isRefusal(named)) return named;
  if (named && link?.origin && canonical(named) !== canonical(link.origin))
    return refuse(`The link is to ${link.origin}, but --url names ${named}. Leave --url out.`);
  return named ?? link?.origin ?? null;
}

export function isLoopback(origin: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);
}

/** One name for the two ways of writing this machine's address. */
export function canonical(origin: string): string {
  return origin.replace(/^(https?:\/\/)localhost(?=:|$)/, "$1127.0.0.1");
}
