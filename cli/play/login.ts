import { refuse } from "../../core/refusal.ts";
import { CommandError } from "../command-error.ts";
import type { Session } from "./session.ts";
import { Leaving } from "./terminal.ts";
import { TOKEN } from "./tokens.ts";

/** Takes on a browser's player. The token is checked before the terminal's own is given up. */
export async function logIn(session: Session): Promise<void> {
  const { terminal, server } = session;
  const where = `Open ${server.origin}/me, choose "Show my token", and paste it here.`;
  terminal.say(where);
  const read = (line: string): string | undefined => TOKEN.exec(line.toLowerCase().replace(/\s/g, ""))?.[0];
  try {
    for (;;) {
      const token = await terminal.ask("Token: ", where, (line) => read(line) ?? refuse("A token starts with plr_."), {
        secret: true,
      });
      const name = await session.nameFor(token);
      if (name === null) terminal.object("That token is not known here. It may have been replaced.");
      else if (session.adopt(token)) return terminal.say(`You are now playing as ${name}.`);
      else throw new Leaving();
    }
  } catch (error) {
    throw error instanceof Leaving ? new CommandError("You are not logged in: nothing has changed.") : error;
  }
}
