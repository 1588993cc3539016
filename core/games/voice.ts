import type { Seat, Voice } from "./game.ts";

/** Seats with no name, as in a record, are "Player 1" and "Player 2". */
export function voiceFor(
  reader: Seat | null,
  computer: Seat | null = null,
  names: readonly (string | null)[] = [],
): Voice {
  const subject = (seat: Seat): string => {
    if (seat === reader) return "You";
    return seat === computer ? "The computer" : (names[seat] ?? `Player ${seat + 1}`);
  };
  return { reader, computer, subject, possessive: (seat) => (seat === reader ? "Your" : `${subject(seat)}'s`) };
}
