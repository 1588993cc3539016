import { displayName } from "../../core/input/schema.ts";
import { quote } from "../../core/input/text.ts";
import { refuse } from "../../core/refusal.ts";
import { findBots } from "../arena/entrants.ts";
import type { Entrant } from "../arena/plan.ts";
import { helpFor, readCommandLine, type Syntax } from "../command-line.ts";
import { Given } from "../given.ts";
import { type Link, originOf, parseInvitation } from "../play/address.ts";
import { REFERENCE_FLAG, readProfile } from "../play/syntax.ts";

const SYNTAX: Syntax = {
  usage: "bot BOT [--url URL] [--join LINK] [options]",
  about: "Puts an arena bot online, as a player marked as a bot.",
  words: [["BOT", "A file, NAME=COMMAND, a folder with one bot in it, or easy, medium or expert"]],
  flags: {
    Options: [
      { name: "join", value: "LINK", help: "An invitation to a match or a tournament, or a tournament's short code" },
      { name: "url", value: "URL", help: "The server. By default the link's, or else a local one" },
      { name: "name", value: "NAME", help: "The bot's name (its file's). Each name is a player of its own" },
      REFERENCE_FLAG,
      { name: "profile", value: "LABEL", help: "Be a second player of the same name" },
    ],
  },
  footer: "With --join, it ends when the match or the tournament does. Without, it plays its turns until Ctrl-C.",
};

export interface Plan extends Pick<Entrant, "name" | "plays"> {
  origin: string | null;
  link: Link | null;
  reference: string | undefined;
  profile: string;
}

/** The plan, or the help that was asked for. */
export function readArguments(args: string[]): Plan | string {
  const { flags, words, wantsHelp } = readCommandLine(args, SYNTAX);
  if (wantsHelp) return helpFor(SYNTAX);
  const given = new Given(flags, SYNTAX);
  const [word, surplus] = words;
  if (surplus !== undefined)
    given.sure(refuse(`${quote(surplus)} is one argument too many. An invitation follows --join.`));
  const { candidates } = given.sure(word === undefined ? refuse("The bot is missing.") : findBots(word));
  const [only, another] = candidates;
  const { names, plays } = given.sure(
    only && !another ? only : refuse(`That folder holds ${candidates.length} bots. Name one.`),
  );

  const { url, join, reference } = flags as Record<string, string | undefined>;
  const link = join === undefined ? null : given.sure(parseInvitation(join));
  const name = given.flag("name", displayName()) ?? displayName().safeParse(names[0]).data;
  return {
    name: given.sure(name ?? refuse(`${quote(names[0] ?? "")} will not do as a player's name. Give one with --name.`)),
    plays,
    origin: given.sure(originOf(url, link)),
    link,
    reference,
    profile: ["bot", name, readProfile(given)].join(" ").trim(),
  };
}
