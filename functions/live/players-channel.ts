import { Channel, send } from "./channel.ts";

/** Tells players that their matches or tournaments have news, and nothing of what it is. */
export class PlayersChannel extends Channel<string[]> {
  protected async greet(_id: string, socket: WebSocket): Promise<void> {
    send(socket, {});
  }

  protected async hear(ids: string[]): Promise<void> {
    for (const socket of ids.flatMap((id) => this.state.getWebSockets(id))) send(socket, {});
  }
}
