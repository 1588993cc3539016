/** A tournament from the terminal, for a person or a bot. */
import { progressOf, STATUS_WORDS } from "../../core/competition/wording.ts";
import type { Match } from "../../core/contract/match.ts";
import type { Standing, Tournament } from "../../core/contract/tournament.ts";
import { markedName } from "../../core/match/voice.ts";
import { CommandError } from "../command-error.ts";
import { wholly } from "../output.ts";
import type { Link } from "./address.ts";
import { isProblem, type Session } from "./session.ts";

/** Of a long table, while it is being played: these, and the player's own row. */
const LEADERS_SHOWN = 10;

export function tournamentAddress({ server }: Session, id: string): string {
  return `${server.origin}/t/${encodeURIComponent(id)}`;
}

/** Gives its id. A link with no invitation only opens it. */
export async function enterTournament(session: Session, link: Link, reference?: string): Promise<string> {
  const { id, invite } =
    link.kind === "code"
      ? await session.call((api) => api["tournament-codes"][":code"].$get({ param: { code: link.id } }))
      : link;
  try {
    if (invite !== null)
      await session.call((api) => api.tournaments[":id"].join.$post({ param: { id }, json: { invite, reference } }));
  } catch (error) {
    if (isProblem(error, "name_taken")) throw new CommandError(`${error.message} Give it with --name.`);
    throw error;
  }
  return id;
}

/** Each of the player's matches, when it is first their move in it, until they have no more to play. */
export async function* tournamentMatches(session: Session, id: string): AsyncGenerator<Match> {
  for (;;) {
    const { matches, tournaments } = await session.call((api) =>
      api.me.turns.$get({ query: { wait: "true", tournament: id } }),
    );
    yield* matches as Match[];
    if (
      matches.length === 0 &&
      !tournaments.some(({ status, entrant }) => status !== "finished" && entrant?.status === "in")
    )
      return;
  }
}

function tableOf({ standings, status, you }: Tournament): string {
  const isYou = ({ playerId }: Standing): boolean => playerId === you?.playerId;
  const shown = standings.filter((standing, at) => status === "finished" || at < LEADERS_SHOWN || isYou(standing));
  const rows = shown.map((standing) => {
    const name = standing.level ? standing.name : markedName(standing);
    const notes = [isYou(standing) && "you", STATUS_WORDS[standing.status]].filter(Boolean).join(", ");
    return `${String(standing.rank).padStart(4)}  ${standing.points.toFixed(1).padStart(6)}  ${name}${notes && `  [${notes}]`}`;
  });
  return ["Rank  Points  Name", ...rows].join("\n");
}

/** Gives whether the player may have more to play. */
export async function showStandings(session: Session, id: string): Promise<boolean> {
  const { terminal } = session;
  const tournament: Tournament = await session.call((api) => api.tournaments[":id"].$get({ param: { id }, query: {} }));
  const { name, status, round, standings, you } = tournament;
  const own = standings.find(({ playerId }) => playerId === you?.playerId);
  terminal.say(`\n${name}: ${progressOf(tournament)}`, wholly("bold"));
  if (round > 0) terminal.draw(tableOf(tournament));
  terminal.draw(`Standings: ${tournamentAddress(session, id)}`);
  if (status === "finished") return false;
  if (own?.status !== "in") {
    terminal.say("You are not playing in it.");
    return false;
  }
  terminal.aside(
    status === "open"
      ? `You are in, as ${own.name}. Waiting for the organiser to start…`
      : "Waiting for your next turn…",
  );
  return true;
}
