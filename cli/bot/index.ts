import { CommandError } from "../command-error.ts";
import { followLink } from "../play/open-match.ts";
import { Server } from "../play/server.ts";
import { Session } from "../play/session.ts";
import { Terminal } from "../play/terminal.ts";
import { enterTournament, showStandings, tournamentMatches } from "../play/tournament.ts";
import { type Plan, readArguments } from "./arguments.ts";
import { Mind } from "./mind.ts";
import { BotPlayer } from "./player.ts";

async function goOnline(session: Session, player: BotPlayer, { name, link, reference }: Plan): Promise<number> {
  await session.connect();
  await session.signIn(name);
  if (link === null) {
    session.terminal.say(
      `${name} is online at ${session.server.origin}, and plays its turns as they come. Ctrl-C stops.`,
    );
    return player.playTurns();
  }
  if (link.kind === "match") {
    const match = await followLink(session, link);
    if (match.seat === null) throw new CommandError("The bot has no seat in that match.");
    await player.playOut(match);
    return 0;
  }
  const id = await enterTournament(session, link, reference);
  if (!(await showStandings(session, id))) return 0;
  for await (const match of tournamentMatches(session, id)) await player.playOut(match);
  await showStandings(session, id);
  return 0;
}

export async function run(args: string[]): Promise<number> {
  const plan = readArguments(args);
  if (typeof plan === "string") {
    console.log(plan);
    return 0;
  }
  const terminal = new Terminal();
  const warn = (news: string): void => terminal.warn(news);
  const session = new Session(terminal, new Server(plan.origin, warn), plan.profile, true);
  const mind = new Mind(plan.plays, warn);
  try {
    return await Promise.race([goOnline(session, new BotPlayer(session, mind), plan), terminal.interrupted]);
  } catch (error) {
    throw error instanceof CommandError ? error : new CommandError(session.explain(error));
  } finally {
    await mind.close();
    terminal.close();
    await session.server.stop();
  }
}
