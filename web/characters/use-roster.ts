import { useState } from "preact/hooks";
import { ApiError } from "../../client/api.ts";
import type { Power } from "../../functions/characters/attributes.ts";
import type { Character } from "../../functions/characters/character.ts";
import { asPlayer, read, savedToken } from "../api/session.ts";
import type { Draft } from "./draft.ts";

/** Only for changes that give the same answer when repeated. */
const ATTEMPTS = 3;

export interface Holdings {
  /** In slot order. */
  characters: Character[];
  avatarId: string | null;
}

/** Each change rejects with the server's words if it is refused. */
export interface Roster extends Holdings {
  /** The latest change, for a screen reader. */
  news: string;
  create(draft: Draft): Promise<void>;
  update(character: Character, draft: Draft): Promise<void>;
  empower(character: Character, power: Power): Promise<void>;
  remove(character: Character): Promise<void>;
  setAvatar(character: Character | null): Promise<void>;
}

/** A visitor who has no player yet, or whose token was revoked, has an empty roster. */
export async function loadHoldings(): Promise<Holdings> {
  const nothing = { characters: [], avatarId: null };
  if (savedToken() === null) return nothing;
  try {
    const [roster, me] = await Promise.all([read((api) => api.roster.$get()), read((api) => api.me.$get())]);
    return { characters: roster.characters, avatarId: me.avatar };
  } catch (error) {
    if (error instanceof ApiError && error.code === "unauthenticated") return nothing;
    throw error;
  }
}

export function useRoster(loaded: Holdings): Roster {
  const [characters, setCharacters] = useState(loaded.characters);
  const [avatarId, setAvatarId] = useState(loaded.avatarId);
  const [news, setNews] = useState("");

  function keep(saved: Character, words: string): void {
    setCharacters((all) => [...all.filter(({ id }) => id !== saved.id), saved].sort((a, b) => a.slot - b.slot));
    setNews(`${saved.name} ${words}.`);
  }

  return {
    characters,
    avatarId,
    news,
    create: async (json) => keep(await asPlayer((api) => api.characters.$post({ json })), "has joined your roster"),
    update: async ({ id }, json) =>
      keep(await asPlayer((api) => api.characters[":id"].$patch({ param: { id }, json }), ATTEMPTS), "is saved"),
    empower: async ({ id }, power) =>
      keep(
        await asPlayer((api) => api.characters[":id"].powers.$post({ param: { id }, json: { power } })),
        `now has ${power}`,
      ),
    async remove({ id, name }) {
      await asPlayer((api) => api.characters[":id"].$delete({ param: { id } }));
      setCharacters((all) => all.filter((character) => character.id !== id));
      setNews(`${name} is deleted.`);
    },
    async setAvatar(character) {
      const me = await asPlayer((api) => api.me.$patch({ json: { avatar: character?.id ?? null } }), ATTEMPTS);
      setAvatarId(me.avatar);
      setNews(character ? `${character.name} is your avatar.` : "You have no avatar.");
    },
  };
}
