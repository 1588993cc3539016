import type { Power } from "../core/characters/attributes.ts";
import type { Character } from "../core/contract/character.ts";
import { type ApiClient, ApiError, bodyOf } from "./api.ts";

/** Safe to repeat: the server refuses a power that is held, and that is no failure if an earlier try put it there. */
export async function addPower(api: ApiClient, { id }: Character, power: Power): Promise<Character> {
  try {
    return await bodyOf(api.characters[":id"].powers.$post({ param: { id }, json: { power } }));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid_request")) throw error;
    const now = await bodyOf(api.characters[":id"].$get({ param: { id } }));
    if (now.powers.includes(power)) return now;
    throw error;
  }
}
