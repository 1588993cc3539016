/** The ways into a match: starting one, joining one, going back to one. */
import { bodyOf } from "../../client/api.ts";
import { exactWhole } from "../../functions/input/schema.ts";
import type { MatchRequest } from "../../functions/matches/create.ts";
import { isMyTurn, type Match, type MatchSummary } from "../../functions/matches/match.ts";
import { sameFacts } from "../../functions/matches/replay.ts";
import { isRefusal, refuse } from "../../functions/refusal.ts";
import { CommandError } from "../command-error.ts";
import type { MatchLink } from "./address.ts";
import type { ConsoleGame } from "./games/console-game.ts";
import { titleOf } from "./screen.ts";
import { isProblem, type Session } from "./session.ts";

const OPEN = { query: { status: "open" } } as const;

export function readMatch(session: Session, id: string): Promise<Match> {
  return session.call((api) => api.matches[":id"].$get({ param: { id }, query: {} }));
}

/** If the answer is lost, the match may have been made, so it is looked for before another is. */
export async function startMatch(session: Session, { game }: ConsoleGame, json: MatchRequest): Promise<Match> {
  const { matches: before } = await session.call((api) => api.me.matches.$get(OPEN));
  const isIt = ({ id, game: played, options, version, status }: MatchSummary): boolean =>
    !before.some((old) => old.id === id) &&
    played === game.id &&
    version === 1 &&
    (status === "waiting") === (json.opponent === "friend") &&
    sameFacts(options, game.options.parse(json.options));
  return session.callOnce<Match>(
    (api) => bodyOf(api.matches.$post({ json })),
    async (api) => {
      const made = (await bodyOf(api.me.matches.$get(OPEN))).matches.find(isIt);
      return made && bodyOf(api.matches[":id"].$get({ param: { id: made.id }, query: {} }));
    },
  );
}

export async function followLink(session: Session, { id, invite }: MatchLink): Promise<Match> {
  if (invite === null) return readMatch(session, id);
  try {
    const match: Match = await session.call((api) =>
      api.matches[":id"].join.$post({ param: { id }, json: { invite } }),
    );
    if (match.invite)
      session.terminal.object("This is your own invitation. To take the other seat too, add --profile other.");
    return match;
  } catch (error) {
    if (!isProblem(error, "seat_taken", "match_over")) throw error;
    session.terminal.object(error.message);
    return readMatch(session, id);
  }
}

function standing(match: MatchSummary): string {
  return match.status === "waiting" ? "waiting for a friend" : isMyTurn(match) ? "your turn" : "their turn";
}

export async function chooseOpenMatch(session: Session): Promise<Match> {
  const { terminal } = session;
  const { matches } = await session.call((api) => api.me.matches.$get(OPEN));
  const [newest, another] = matches;
  if (!newest) throw new CommandError(`You have no match to resume. Start one, as in "${session.command("nim")}".`);
  if (!another) return readMatch(session, newest.id);
  terminal.say(
    matches.map((match, at) => `${String(at + 1).padStart(3)}  ${titleOf(match)}: ${standing(match)}`).join("\n"),
  );
  const help = `Give a number from 1 to ${matches.length}. The newest is first.`;
  const { id } = await terminal.ask("Which match? [1] ", help, (line) => {
    const number = exactWhole(line.trim() || "1");
    return (!isRefusal(number) && matches[Number(number) - 1]) || refuse(help);
  });
  return readMatch(session, id);
}
