import type { Character, Portrait, RawTable, Totals } from "../contract/character.ts";
import { KINDS, powersOf } from "./attributes.ts";
import { encodeCode } from "./code.ts";

/** Only numbers are stored for the attributes. The code is worked out from them, so it cannot fall behind. */
export interface StoredCharacter {
  id: string;
  slot: number;
  studentId: string;
  name: string;
  kind: number;
  health: number;
  legs: number;
  power: number;
}

export function toPortrait({ kind, legs, power }: Pick<StoredCharacter, "kind" | "legs" | "power">): Portrait {
  const name = KINDS[kind - 1];
  if (name === undefined) throw new RangeError(`No kind of character is numbered ${kind}.`);
  return { kind: name, legs, powers: powersOf(power) };
}

export function toCharacter(stored: StoredCharacter): Character {
  const { id, slot, studentId, name, health, power } = stored;
  const { kind, legs, powers } = toPortrait(stored);
  return { id, code: encodeCode(stored), studentId, slot, name, kind, health, legs, powers, power };
}

const RAW_FIELDS = ["studentId", "slot", "kind", "health", "legs", "power"] as const;

export function rawTable(roster: readonly StoredCharacter[]): RawTable {
  return {
    columns: [...RAW_FIELDS, "code"],
    rows: roster.map((stored) => [...RAW_FIELDS.map((field) => stored[field]), encodeCode(stored)]),
  };
}

export function totalsOf(roster: readonly Pick<StoredCharacter, "legs" | "power">[]): Totals {
  return {
    characters: roster.length,
    legs: roster.reduce((sum, { legs }) => sum + legs, 0),
    power: roster.reduce((sum, { power }) => sum + power, 0),
  };
}
