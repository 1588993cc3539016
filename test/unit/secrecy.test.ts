/** The check that every game must pass, shown to fail on games that leak. */
import { expect, test } from "vitest";
import { commitmentOf } from "../../core/fair/chance.ts";
import { battleship } from "../../core/games/battleship/index.ts";
import { nim } from "../../core/games/nim/index.ts";
import { rockPaperScissors as sound } from "../../examples/rock-paper-scissors.ts";
import { checkSecrecy } from "../support/secrecy.ts";

const leaksOf = (game) => checkSecrecy(game, game.options.parse({})).leaks;

const showing = (game, extra) => ({
  ...game,
  view: (state, seat, over) => ({ ...game.view(state, seat, over), ...extra(state, seat) }),
});
const sealing = (seal) => ({
  ...sound,
  play: (state, seat, move, chance) =>
    sound.play(state, seat, move, { ...chance, seal: () => seal(chance, seat, move) }),
});
const telling = (retell) => ({
  ...sound,
  play(state, seat, move, chance) {
    const played = sound.play(state, seat, move, chance);
    return {
      ...played,
      events: played.events.flatMap((event) => (event.type === "chose" ? retell(event, move) : event)),
    };
  },
});

test("rock-paper-scissors, as the guide has it, leaks nothing", () => expect(leaksOf(sound)).toEqual([]));

test.each([
  ["both hands in every view", showing(sound, ({ hands }) => ({ hands })), "a view shows a hidden move"],
  [
    "both hands in a spectator's view",
    showing(sound, ({ hands }, seat) => seat === null && { hands }),
    "a view shows a hidden move",
  ],
  [
    "one bit of a hand in the view",
    showing(sound, ({ hands }) => ({ heavy: hands.includes("rock") })),
    "a view shows a hidden move",
  ],
  [
    "a fleet that shows once firing has begun",
    showing(battleship, ({ fleets, shots }) => shots[0].length > 0 && { late: fleets }),
    "a view shows a hidden move",
  ],
  ["the hand beside its seal", telling((event, move) => ({ ...event, move })), "an event shows a hidden move"],
  [
    "the hand in a second event",
    telling((event, move) => [event, { type: move, seat: event.seat }]),
    "an event shows a hidden move",
  ],
  ["a hand with no seal", telling(({ seal: _seal, ...event }) => event), "a seal does not bind its move"],
  [
    "a seal without its ply",
    sealing((chance, seat, move) => chance.sealOnce(seat, move)),
    "a seal repeats when its move does",
  ],
  [
    "a plain hash for a seal",
    sealing((_chance, _seat, move) => commitmentOf(Buffer.from(move).toString("hex"))),
    "a seal can be worked out without the seed",
  ],
  ["a seal of nothing", sealing((chance, seat) => chance.seal(seat, "")), "a seal does not bind its move"],
  [
    "a secret that was never sealed",
    showing(nim, (_state, seat) => ({ dealt: seat })),
    "views differ, though nothing is sealed",
  ],
])("%s is caught", (_name, game, leak) => expect(leaksOf(game)).toContain(leak));
