/** Calls to the API as this terminal's player, tried again where that is safe, with a word on what is going on. */
import {
  type Answer,
  type ApiClient,
  ApiError,
  type BodyOf,
  bodyOf,
  type CreationHeader,
  connectTo,
  creationHeader,
  type Patience,
  withRetries,
} from "../../client/api.ts";
import { CommandError } from "../command-error.ts";
import { configFolder } from "./private-files.ts";
import type { Server } from "./server.ts";
import type { Terminal } from "./terminal.ts";
import { savedToken, saveToken, TOKEN, tokenFile } from "./tokens.ts";

/** A wrong address should fail at once. */
const FIRST_CONTACT_ATTEMPTS = 3;
/** About half a minute of pauses. A person can wait for as long as they like, but a script must end. */
const UNATTENDED_ATTEMPTS = 8;

/** About an hour. A bot is meant to be left alone. */
const BOT_ATTEMPTS = 360;

export function isProblem(error: unknown, ...codes: ApiError["code"][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

export class Session {
  token: string | null = null;
  readonly api: ApiClient = connectTo(
    () => this.server.origin,
    () => this.token,
  );

  constructor(
    readonly terminal: Terminal,
    readonly server: Server,
    readonly profile: string | undefined,
    private readonly isBot: boolean = false,
  ) {}

  private get file(): string {
    return tokenFile(this.server.name, this.profile);
  }

  /** A command that would reach this server as this player. */
  command(words: string): string {
    const url = this.server.isDefault ? "" : ` --url ${this.server.origin}`;
    return `parlour play ${words}${url}${this.profile === undefined ? "" : ` --profile ${this.profile}`}`;
  }

  private get loginHint(): string {
    return this.isBot ? "" : ` If you replaced it elsewhere, "${this.command("login")}" takes the new one.`;
  }

  /** An error that stops the command, in words. */
  explain(error: unknown): string {
    if (isProblem(error, "unauthenticated")) return `The server no longer knows your token.${this.loginHint}`;
    if (error instanceof ApiError) return `${this.server.origin}: ${error.message}`;
    return `The answer from ${this.server.origin} was not understood. It may be another version of Parlour. (${String(error).slice(0, 200)})`;
  }

  /** Runs work that retries, and tells of each pause. Once `signal` has aborted it gives up in silence. */
  async patiently<Result>(work: (patience: Patience) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    let troubled = false;
    const onRetry = async (error: ApiError, seconds: number): Promise<boolean> => {
      if (signal?.aborted) return false;
      troubled = true;
      const cause = error.code === "unreachable" ? "Connection lost" : "The server is busy";
      this.terminal.warn(`${cause}. Trying again in ${seconds} s; nothing will be played twice.`);
      if (error.code === "unreachable") await this.server.revive();
      return true;
    };
    const unattended = this.isBot ? BOT_ATTEMPTS : UNATTENDED_ATTEMPTS;
    const attempts = this.terminal.interactive ? Number.POSITIVE_INFINITY : unattended;
    try {
      const result = await work({ attempts, onRetry });
      if (troubled) this.terminal.warn("The server is answering again.");
      return result;
    } catch (error) {
      // Another terminal may have logged in with the token that replaced this one.
      const saved = isProblem(error, "unauthenticated") ? savedToken(this.file) : null;
      if (saved === null || saved === this.token) throw error;
      this.token = saved;
      return this.patiently(work, signal);
    }
  }

  /** For a request that is safe to repeat. */
  call<Response extends Answer>(
    request: (api: ApiClient) => Promise<Response>,
    signal?: AbortSignal,
  ): Promise<BodyOf<Response>> {
    return this.patiently((patience) => withRetries(() => bodyOf(request(this.api)), patience), signal);
  }

  /** For a request that creates something. */
  create<Response extends Answer>(
    request: (api: ApiClient, header: CreationHeader) => Promise<Response>,
  ): Promise<BodyOf<Response>> {
    const header = creationHeader();
    return this.call((api) => request(api, header));
  }

  /** Makes sure that a Parlour is there before any token is sent. */
  async connect(): Promise<void> {
    await this.server.find();
    const greet = async (): Promise<{ name?: string } | null> => bodyOf(this.api.health.$get());
    const health = await this.patiently(({ attempts, onRetry }) => {
      let silences = 0;
      return withRetries(greet, {
        attempts,
        onRetry: (error, seconds) =>
          error.code === "unreachable" ? ++silences < FIRST_CONTACT_ATTEMPTS : onRetry?.(error, seconds),
      });
    }).catch((error: unknown) => {
      if (isProblem(error, "unavailable", "rate_limited") || !(error instanceof ApiError)) throw error;
      return null;
    });
    if (health?.name !== "parlour") {
      throw new CommandError(`No Parlour answers at ${this.server.origin}. Check the address, and that it is running.`);
    }
    this.token = savedToken(this.file);
  }

  /** The name of the token's player, or null if the server does not know it. */
  async nameFor(token: string): Promise<string | null> {
    const ask = (): Promise<{ name: string }> => bodyOf(connectTo(this.server.origin, () => token).me.$get());
    const unknown = (error: unknown): null => {
      if (isProblem(error, "unauthenticated")) return null;
      throw error;
    };
    return (await this.patiently((patience) => withRetries(ask, patience).catch(unknown)))?.name ?? null;
  }

  /** False if it could not be kept for next time. */
  adopt(token: string): boolean {
    const kept = saveToken(this.file, token, this.token);
    this.token = kept ?? token;
    if (kept === null) {
      this.terminal.warn(
        `${configFolder()} cannot be written, so your player will be forgotten. Set PARLOUR_CONFIG to a folder that can.`,
      );
    }
    return kept !== null;
  }

  /** Makes a player at first need, or when the saved one has gone. */
  async signIn(name: string | undefined): Promise<void> {
    let known = this.token === null ? null : await this.nameFor(this.token);
    if (known === null) {
      if (this.token !== null)
        this.terminal.warn(`This server no longer knows your token, so you start afresh.${this.loginHint}`);
      const { player, token } = await this.call((api) =>
        api.players.$post({ json: { name, ...(this.isBot && { bot: true }) } }),
      );
      if (!new RegExp(`^${TOKEN.source}$`).test(token))
        throw new CommandError("The server sent a token that is not one.");
      this.adopt(token);
      known = this.token === token ? player.name : null;
    }
    if (name !== undefined && name !== known) await this.call((api) => api.me.$patch({ json: { name } }));
  }
}
