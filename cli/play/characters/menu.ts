import { addPower } from "../../../client/add-power.ts";
import { withRetries } from "../../../client/api.ts";
import { MAX_CHARACTERS, POWERS } from "../../../core/characters/attributes.ts";
import { characterText, listText, powerText, rawText, totalsText } from "../../../core/characters/text.ts";
import type { Character } from "../../../core/contract/character.ts";
import { counted, quote } from "../../../core/input/text.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { glossary, wholly } from "../../output.ts";
import { isProblem, type Session } from "../session.ts";
import { wordOf } from "../terminal.ts";
import { askCharacter, askPower, askStudentId, askWhich, listPowers } from "./questions.ts";

/** As many as the roster still needs, and one at a time after that. */
async function create(session: Session): Promise<void> {
  const { terminal, server } = session;
  const { need, characters } = await session.call((api) => api.roster.$get());
  if (characters.length >= MAX_CHARACTERS) {
    return terminal.object(
      `A roster holds at most ${MAX_CHARACTERS} characters. Delete one at ${server.origin}/characters.`,
    );
  }
  const studentId = await askStudentId(terminal, characters.at(-1)?.studentId);
  do {
    const number = characters.length + 1;
    terminal.say(`\nCharacter ${number}${number <= need ? ` of ${need}` : ""}`, wholly("bold"));
    const json = await askCharacter(terminal, studentId);
    const made = await session.create((api, header) => api.characters.$post({ json, header }));
    characters.push(made);
    terminal.say(`${made.name} is made, with the code ${made.code}.`);
  } while (characters.length < need);
}

async function wholeRoster(session: Session): Promise<Character[]> {
  return (await session.call((api) => api.characters.$get())).characters;
}

async function empower(session: Session): Promise<void> {
  const { terminal } = session;
  let character = await askWhich(terminal, await wholeRoster(session));
  terminal.say(`${listPowers()}\n${character.name} has power ${powerText(character)}.`);
  // It asks on even when all are held, so that a script's closing 0 does not leave the menu.
  for (let power = await askPower(terminal); power !== null; power = await askPower(terminal)) {
    if (character.powers.includes(power)) {
      const rest = character.powers.length === POWERS.length ? "There are no more to add." : "Choose another.";
      terminal.object(`${character.name} already has ${power}. ${rest}`);
      continue;
    }
    character = await session.patiently((patience) =>
      withRetries(() => addPower(session.api, character, power), patience),
    );
    terminal.say(`${character.name} now has power ${powerText(character)}.`);
  }
  terminal.say(characterText(character));
}

const CHOICES: readonly [label: string, act: (session: Session) => Promise<unknown>][] = [
  ["Create characters", create],
  ["Raw list", async (session) => rawText(await session.call((api) => api.characters.raw.$get()))],
  ["Formatted list", async (session) => listText(await wholeRoster(session))],
  ["One character", async (session) => characterText(await askWhich(session.terminal, await wholeRoster(session)))],
  ["Total legs and power", async (session) => totalsText(await session.call((api) => api.characters.totals.$get()))],
  ["Empower a character", empower],
];

async function help(session: Session): Promise<string> {
  const { need, have } = await session.call((api) => api.roster.$get());
  const next = have < need ? `Begin with 1: the rest need ${need}.` : "6 gives one of them more power.";
  return `Type a number from the menu. You have ${counted(have, "character")}. ${next} "exit" leaves at any question.`;
}

export async function runMenu(session: Session): Promise<void> {
  const { terminal } = session;
  const menu = glossary([...CHOICES.map(([label], at): [string, string] => [String(at + 1), label]), ["0", "Exit"]]);
  for (let gap = ""; ; gap = "\n") {
    terminal.say(`${gap}Characters\n${menu}`, [[/^Characters$/, "bold"]]);
    const line = await terminal.take("Your choice: ");
    const word = isRefusal(line) ? "…" : wordOf(line).replace(/(?<=^\d)[.)]$/, "");
    if (word === "0") return;
    const act = word === "help" || word === "hint" ? help : CHOICES.find((_, at) => word === String(at + 1))?.[1];
    try {
      const report = await act?.(session);
      if (typeof report === "string") terminal.draw(report);
      if (!act) terminal.object(`${quote(word)} is not a valid choice. Choose a number from 0 to ${CHOICES.length}.`);
    } catch (error) {
      if (!isProblem(error, "roster_incomplete", "invalid_request", "not_found")) throw error;
      terminal.object(error.message);
    }
  }
}
