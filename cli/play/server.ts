/** The server to play on: the one that was named, or a local one, which is started if none runs. */
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { defaultDataFolder } from "../folders.ts";
import { findOwner } from "../serve/data-folder.ts";
import { AlreadyRunning, DEFAULT_HOST, DEFAULT_PORT, type LocalServer, startServer } from "../serve/local-server.ts";
import { canonical } from "./address.ts";
import { readLines } from "./private-files.ts";

const USUAL_ADDRESS = `http://${DEFAULT_HOST}:${DEFAULT_PORT}`;

async function isParlour(url: string): Promise<boolean> {
  try {
    const answer = await fetch(`${url}/api/v1/health`, { signal: AbortSignal.timeout(5000) });
    return ((await answer.json()) as { name?: string }).name === "parlour";
  } catch {
    return false;
  }
}

export class Server {
  origin = "";
  /** Whose token to use. A local server is known by its folder, as its port may change. */
  name = "";
  private readonly data: string = resolve(defaultDataFolder());
  private own: LocalServer | null = null;
  private stopped = false;

  constructor(
    private readonly named: string | null,
    private readonly tell: (news: string) => void,
  ) {}

  /** It is the one that `parlour play` finds with no --url. */
  get isDefault(): boolean {
    return this.named === null || this.name === this.data;
  }

  /** Where `parlour play` last started a server on this folder. */
  private get lastStarted(): string | undefined {
    return readLines(join(this.data, "started-by-play"))[0];
  }

  /** It ends when the terminal that started it does. */
  get isTemporary(): boolean {
    return this.name === this.data && canonical(this.origin) === this.lastStarted;
  }

  async find(): Promise<void> {
    const local = (await findOwner(this.data))?.url;
    const usual = async (): Promise<string | null> =>
      !local && !process.env.PARLOUR_DATA && (await isParlour(USUAL_ADDRESS)) ? USUAL_ADDRESS : null;
    this.origin = this.named ?? local ?? (await usual()) ?? "";
    const isLocal = this.origin === "" || canonical(this.origin) === canonical(local ?? "");
    this.name = isLocal ? this.data : canonical(this.origin);
    if (this.origin === "") await this.start();
  }

  private async start(): Promise<void> {
    try {
      this.origin = (await findOwner(this.data))?.url ?? (await this.startOwn());
    } catch (error) {
      if (!(error instanceof AlreadyRunning)) throw error;
      this.origin = error.owner.url;
    }
  }

  private async startOwn(): Promise<string> {
    this.tell("Starting a local server…");
    // On the same port as before, links still work, and a browser keeps its player.
    const port = Number(/:(\d{1,5})$/.exec(this.lastStarted ?? "")?.[1] ?? 0);
    this.own = await startServer({ host: DEFAULT_HOST, port, orAnyPort: true, data: this.data, rateLimit: false });
    writeFileSync(join(this.data, "started-by-play"), this.own.url);
    return this.own.url;
  }

  /** After a silence. Another terminal's server is replaced, but one that `parlour serve` ran is only looked for. */
  async revive(): Promise<void> {
    if (this.stopped) return;
    if (this.isTemporary) await this.start();
    else if (this.named === null && this.name === this.data)
      this.origin = (await findOwner(this.data))?.url ?? this.origin;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.own?.stop();
  }
}
