/**
 * Turns one packing into a random one. Every move is as likely as the move that undoes it, so the longer it runs the
 * nearer it comes to uniform over the fleets that it can reach.
 */
import type { Random } from "../../../fair/random.ts";
import { type Berth, berthAt, bottomOf, box, gapOf, leftOf, meets, reachOf, rightOf, topOf } from "../berth.ts";
import type { FleetRules } from "../fleet.ts";

const MOVES_A_SHIP = 150;

/** Bit 0 mirrors top to bottom, bit 1 left to right, and bit 2 in the diagonal if the frame is square. */
function mirrored(berth: Berth, frame: Berth, mirrors: number): Berth {
  const row = topOf(frame);
  const column = leftOf(frame);
  const tall = bottomOf(berth) - topOf(berth);
  const wide = rightOf(berth) - leftOf(berth);
  const down = mirrors & 1 ? bottomOf(frame) - bottomOf(berth) : topOf(berth) - row;
  const across = mirrors & 2 ? rightOf(frame) - rightOf(berth) : leftOf(berth) - column;
  return mirrors & 4 && bottomOf(frame) - row === rightOf(frame) - column
    ? box(row + across, column + down, row + across + wide, column + down + tall)
    : box(row + down, column + across, row + down + tall, column + across + wide);
}

function around(a: Berth, b: Berth): Berth {
  return box(
    Math.min(topOf(a), topOf(b)),
    Math.min(leftOf(a), leftOf(b)),
    Math.max(bottomOf(a), bottomOf(b)),
    Math.max(rightOf(a), rightOf(b)),
  );
}

/** Mirrors all the ships in a frame, unless one sticks out. This is what moves a fleet that has no room to slide. */
function mirror(fleet: Berth[], frame: Berth, gap: number, random: Random): void {
  const reach = reachOf(frame, gap);
  for (const berth of fleet) if (meets(reach, berth) && around(berth, frame) !== frame) return;
  const mirrors = random.below(8);
  fleet.forEach((berth, ship) => {
    if (meets(reach, berth)) fleet[ship] = mirrored(berth, frame, mirrors);
  });
}

function moveShip(rules: FleetRules, fleet: Berth[], ship: number, random: Random): void {
  const length = rules.ships[ship] as number;
  const from = fleet[ship] as Berth;
  const far = random.below(2) === 0;
  const down = far ? random.below(2) === 0 : bottomOf(from) > topOf(from);
  const row = far ? random.below(rules.rows) : topOf(from) + random.below(3) - 1;
  const column = far ? random.below(rules.columns) : leftOf(from) + random.below(3) - 1;
  if (row < 0 || row + (down ? length : 1) > rules.rows) return;
  if (column < 0 || column + (down ? 1 : length) > rules.columns) return;
  const to = berthAt(row, column, length, down);
  const reach = reachOf(to, gapOf(rules));
  for (let other = 0; other < fleet.length; other++) if (other !== ship && meets(reach, fleet[other] as Berth)) return;
  fleet[ship] = to;
}

export function shuffle(rules: FleetRules, packing: readonly Berth[], random: Random): Berth[] {
  const { ships } = rules;
  const fleet = [...packing];
  for (let move = MOVES_A_SHIP * ships.length; move > 0; move--) {
    const ship = random.below(ships.length);
    if (move % 3 > 0) moveShip(rules, fleet, ship, random);
    else mirror(fleet, around(fleet[ship] as Berth, fleet[random.below(ships.length)] as Berth), gapOf(rules), random);
  }
  mirror(fleet, box(0, 0, rules.rows - 1, rules.columns - 1), 0, random);
  // Ships of one length trade names.
  return ships.map((length, ship) => {
    const twins = ships.flatMap((other, at) => (at >= ship && other === length ? [at] : []));
    const twin = twins[random.below(twins.length)] as number;
    const berth = fleet[twin] as Berth;
    fleet[twin] = fleet[ship] as Berth;
    return berth;
  });
}
