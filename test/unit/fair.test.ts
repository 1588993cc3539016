import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceAt, commitmentOf, moveBytes, privateRandom } from "../../core/fair/chance.ts";
import { randomFromNumber } from "../../core/fair/random.ts";
import cases from "../cases/fair.json";

const take = (count, next) => Array.from({ length: count }, next);

test("the commitment is the seed's hash", () => {
  expect(commitmentOf(cases.seed)).toBe(cases.commitment);
});

test.each(cases.rolls)("ply $ply with client seed $clientSeed rolls $dice", ({ clientSeed, ply, firstBytes, dice }) => {
  const bytes = moveBytes(cases.seed, clientSeed, ply);
  expect(take(4, () => bytes.next().value)).toEqual(firstBytes);
  expect(take(2, chanceAt(cases.seed, clientSeed, ply).die)).toEqual(dice);
});

test.each(cases.seals)("seat $seat's $move is sealed", ({ seat, move, seal }) => {
  expect(chanceAt(cases.seed, "any", 7).sealOnce(seat, move)).toBe(seal);
});

test.each(cases.plySeals)("$move has a seal of its own at ply $ply", ({ ply, seat, move, seal }) => {
  expect(chanceAt(cases.seed, "any", ply).seal(seat, move)).toBe(seal);
});

test("dice past the first block agree with another HMAC", () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 32, maxLength: 32 }), fc.nat(9999), (seed, ply) => {
      const bytes = take(4, (_, block) => [...createHmac("sha256", seed).update(`k:${ply}:${block}`).digest()]).flat();
      const dice = bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
      expect(take(dice.length, chanceAt(Buffer.from(seed).toString("hex"), "k", ply).die)).toEqual(dice);
    }),
  );
});

test("the computer, the hint and the player each draw from their own stream", () => {
  const streams = [privateRandom(cases.seed, "opponent", 0), privateRandom(cases.seed, "hint", 0)];
  const draws = [...streams, chanceAt(cases.seed, "", 0).random()].map((random) => random.uint32());
  expect(new Set(draws).size).toBe(3);
});

test("a bound that does not divide the range is still uniform", () => {
  const random = randomFromNumber(1);
  const low = take(30_000, () => random.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1.7);
});
