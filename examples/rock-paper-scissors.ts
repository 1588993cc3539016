/** A whole game, for docs/adding-a-game.md: two seats that move at once, with no opponent and no coach. */
import * as z from "zod";
import type { Chance } from "../core/fair/chance.ts";
import { type Game, type Outcome, type Played, SEATS, type Seat } from "../core/games/game.ts";
import { eventSchema, hex32, pair, seatOrNull, whole } from "../core/games/schemas.ts";
import { fields, wholeNumber } from "../core/input/schema.ts";
import { counted, quote, tidy } from "../core/input/text.ts";
import { refuse } from "../core/refusal.ts";

/** Each beats the one before. */
const HANDS = ["rock", "paper", "scissors"] as const;
const hand = z.enum(HANDS);

const schemas = {
  options: z.object({ wins: whole }),
  view: z.object({ score: pair(whole), hand: hand.nullable().describe("The viewer's own, until the round is shown.") }),
  events: [eventSchema(["chose"], { seal: hex32 }), eventSchema(["shown"], { hands: pair(hand), winner: seatOrNull })],
};

type Hand = z.infer<typeof hand>;
type Options = z.infer<typeof schemas.options>;
type View = z.infer<typeof schemas.view>;
type Event = z.infer<(typeof schemas.events)[number]>;

interface State extends Options {
  score: [number, number];
  hands: [Hand | null, Hand | null];
}

function outcome({ score, wins }: State): Outcome | null {
  const winner = SEATS.find((seat) => score[seat] === wins);
  return winner === undefined ? null : { winner, reason: "most_rounds" };
}

function play(state: State, seat: Seat, move: Hand, chance: Chance): Played<State, Hand, Event> {
  const chose: Event = { type: "chose", seat, seal: chance.seal(seat, move) };
  const [first, second] = seat === 0 ? [move, state.hands[1]] : [state.hands[0], move];
  if (!first || !second) return { state: { ...state, hands: [first, second] }, events: [chose] };
  const winner = ([null, 0, 1] as const)[(HANDS.indexOf(first) - HANDS.indexOf(second) + 3) % 3] ?? null;
  const score: State["score"] = [state.score[0] + Number(winner === 0), state.score[1] + Number(winner === 1)];
  return {
    state: { ...state, score, hands: [null, null] },
    events: [chose, { type: "shown", seat, hands: [first, second], winner }],
  };
}

export const rockPaperScissors: Game<Options, State, Hand, View, Event> = {
  id: "rock-paper-scissors",
  name: "Rock, paper, scissors",
  seats: 2,
  notation: 'Say "rock", "paper" or "scissors".',
  options: fields({ wins: wholeNumber(1, 20).prefault(3).describe("The rounds that it takes to win") }),
  schemas,
  presets: [{ id: "three", name: "First to three", options: { wins: 3 } }],
  terms: ({ wins }) => `first to ${counted(wins, "round")}`,
  start: ({ wins }) => ({ wins, score: [0, 0], hands: [null, null] }),
  toMove: (state) => (outcome(state) ? [] : SEATS.filter((seat) => state.hands[seat] === null)),
  legal: () => HANDS,
  parseMove: (text) =>
    HANDS.find((each) => each === tidy(text)) ?? refuse(`${quote(text)} is not a hand. Say rock, paper or scissors.`),
  formatMove: (move) => move,
  play,
  outcome,
  view: ({ score, hands }, seat) => ({ score, hand: seat === null ? null : hands[seat] }),
  narrate: (event, voice) =>
    event.type === "chose"
      ? `${voice.subject(event.seat)} chose.`
      : SEATS.map((seat) => `${voice.subject(seat)} showed ${event.hands[seat]}.`).join(" "),
  conclude: ({ winner }, _view, voice) => `${voice.subject(winner ?? 0)} won the match.`,
  render: ({ score }, voice) => SEATS.map((seat) => `${voice.subject(seat)}: ${score[seat]}`).join(", "),
};
