/** A character's fields, asked one at a time. Each answer is checked at once, by the schemas that the server uses. */
import type { ZodType } from "zod";
import { HEALTH, KINDS, LEGS, MAX_STUDENT_ID, POWERS, type Power } from "../../../core/characters/attributes.ts";
import type { Character, CharacterRequest } from "../../../core/contract/character.ts";
import { describeIssues, displayName, wholeNumber } from "../../../core/input/schema.ts";
import { listOf, quote, tidy } from "../../../core/input/text.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import type { Terminal } from "../terminal.ts";

const FINISHED: readonly string[] = ["", "0", "done", "finish", "finished", "no"];

function readerOf<Value>(schema: ZodType<Value>): (line: string) => Value | Refusal {
  return (line) => {
    const parsed = schema.safeParse(line);
    return parsed.success ? parsed.data : refuse(describeIssues(parsed.error));
  };
}

function numbered(names: readonly string[]): string {
  return names.map((name, at) => `${at + 1} ${name}`).join(", ");
}

/** By its name, or by its number from 1. */
function pick<Name extends string>(names: readonly Name[], line: string): Name | Refusal {
  const found = names.find((name, at) => [name, String(at + 1)].includes(tidy(line)));
  return found ?? refuse(`${quote(line.trim())} is not known. Choose ${listOf(names, "or")}, by name or number.`);
}

function askNumber(terminal: Terminal, label: string, { min, max }: { min: number; max: number }): Promise<number> {
  return terminal.ask(
    `${label} (${min} to ${max}): `,
    `Give a whole number from ${min} to ${max}.`,
    readerOf(wholeNumber(min, max)),
  );
}

export async function askStudentId(terminal: Terminal, last: string | undefined): Promise<string> {
  const read = readerOf(wholeNumber(1, Number(MAX_STUDENT_ID)));
  const help = "Each character's code begins with your student ID, of up to 12 digits. No other player sees it.";
  return String(
    await terminal.ask(`Your student ID${last ? ` [${last}]` : ""}: `, help, (line) =>
      read(line.trim() || (last ?? "")),
    ),
  );
}

export async function askCharacter(terminal: Terminal, studentId: string): Promise<CharacterRequest> {
  return {
    studentId,
    name: await terminal.ask("Name: ", "Give the character a name of up to 40 characters.", readerOf(displayName())),
    kind: await terminal.ask(`Kind (${numbered(KINDS)}): `, "Give a kind, or its number.", (line) => pick(KINDS, line)),
    health: await askNumber(terminal, "Health", HEALTH),
    legs: await askNumber(terminal, "Legs", LEGS),
  };
}

/** By its number in the list, its name, its code or its id. */
export function askWhich(terminal: Terminal, roster: readonly Character[]): Promise<Character> {
  terminal.say(roster.map(({ slot, name }) => `  ${slot}. ${name}`).join("\n"));
  const help = "Give a character's number or name.";
  return terminal.ask("Which character? ", help, (line) => {
    const typed = tidy(line);
    const byNumber = roster.filter(({ slot, id, code }) => [String(slot), id, code].includes(typed));
    const [only, another] = byNumber.length > 0 ? byNumber : roster.filter(({ name }) => tidy(name) === typed);
    if (another) return refuse(`More than one character is called ${quote(line.trim())}. Give the number.`);
    return only ?? refuse(`There is no character ${quote(line.trim())}. ${help}`);
  });
}

export function listPowers(): string {
  return POWERS.map(({ name, value }, at) => `  ${at + 1}. ${name} (+${value})`).join("\n");
}

/** Null once the player has finished. */
export function askPower(terminal: Terminal): Promise<Power | null> {
  const names = POWERS.map(({ name }) => name);
  return terminal.ask("Add a power (0 or Enter to finish): ", `The powers are ${numbered(names)}.`, (line) =>
    FINISHED.includes(tidy(line)) ? null : pick(names, line),
  );
}
