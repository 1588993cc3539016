import { ApiError } from "../../client/api.ts";
import type { Match } from "../../core/contract/match.ts";
import { CommandError } from "../command-error.ts";
import { type Plan, readArguments } from "./arguments.ts";
import { runMenu } from "./characters/menu.ts";
import { Finale } from "./finale.ts";
import { logIn } from "./login.ts";
import { chooseOpenMatch, followLink, startMatch } from "./open-match.ts";
import { Server } from "./server.ts";
import { isProblem, Session } from "./session.ts";
import { Sitting } from "./sitting.ts";
import { Leaving, Terminal } from "./terminal.ts";

/** One run of the command. */
class PlayCommand {
  private sitting: Sitting | null = null;

  constructor(
    private readonly session: Session,
    private readonly plan: Plan,
  ) {}

  async run(): Promise<void> {
    const { session } = this;
    const { task, name } = this.plan;
    await session.connect();
    if (task.kind === "login") await logIn(session);
    await session.signIn(name);
    if (task.kind === "token") session.terminal.draw(session.token ?? "");
    if (task.kind === "characters") await runMenu(session);
    if (task.kind === "open")
      await this.play(await (task.link ? followLink(session, task.link) : chooseOpenMatch(session)));
    if (task.kind === "start") {
      const { consoleGame, request } = task;
      const options = (await consoleGame.complete?.(session.terminal, request.options ?? {})) ?? request.options;
      await this.play(await startMatch(session, { ...request, options }));
    }
  }

  private async play(first: Match): Promise<void> {
    const { session } = this;
    // A file that is named for the record holds the first match's.
    let { flags } = this.plan;
    for (let match: Match | null = first; match !== null; flags = { ...flags, save: false }) {
      this.sitting = new Sitting(session, match, flags);
      await this.sitting.play();
      const { match: finished, witness } = this.sitting;
      if (finished.result?.reason === "cancelled") return;
      match = await (await Finale.verify(session, finished, witness.testimony(), flags)).offer(flags);
      if (match) session.terminal.say("");
    }
  }

  /** How to come back, if there is a match to come back to. */
  wayBack(): string | null {
    const match = this.sitting?.match;
    if (!match || match.seat === null || match.status === "finished") return null;
    const clock = match.millisecondsLeft === null ? "" : ", and its clock runs on";
    const command = this.session.command(
      `resume ${encodeURIComponent(match.id)}${this.plan.flags.place ? " --place" : ""}`,
    );
    return `The match is saved${clock}. To go on: ${command}`;
  }
}

function explain(error: unknown, session: Session): string {
  if (isProblem(error, "unauthenticated")) {
    return `The server no longer knows your token. If you replaced it elsewhere, "${session.command("login")}" takes the new one.`;
  }
  if (error instanceof ApiError) return `${session.server.origin}: ${error.message}`;
  return `The answer from ${session.server.origin} was not understood. It may be another version of Parlour. (${String(error).slice(0, 200)})`;
}

export async function run(args: string[]): Promise<number> {
  const plan = readArguments(args);
  if (typeof plan === "string") {
    console.log(plan);
    return 0;
  }
  const terminal = new Terminal();
  const server = new Server(plan.origin, (news) => terminal.warn(news));
  const session = new Session(terminal, server, plan.profile);
  const command = new PlayCommand(session, plan);
  try {
    const left = (error: unknown): void => {
      if (!(error instanceof Leaving)) throw error;
    };
    const exitCode = await Promise.race([command.run().catch(left), terminal.interrupted]);
    const wayBack = command.wayBack();
    if (wayBack) terminal.draw(wayBack);
    return exitCode ?? 0;
  } catch (error) {
    if (error instanceof CommandError) throw error;
    throw new CommandError([explain(error, session), command.wayBack()].filter(Boolean).join("\n"));
  } finally {
    terminal.close();
    await server.stop();
  }
}
