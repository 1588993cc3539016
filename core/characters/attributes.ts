/** A kind is stored, and packed into codes, as its place in this list from 1: add new ones at the end. */
export const KINDS = ["human", "robot", "beast", "insect", "spirit"] as const;
export type Kind = (typeof KINDS)[number];

/** Each value is twice the last, so a sum names exactly one set. All together must fit a code's three digits. */
export const POWERS = [
  { name: "strength", value: 5 },
  { name: "speed", value: 10 },
  { name: "flight", value: 20 },
  { name: "invisibility", value: 40 },
  { name: "frost", value: 80 },
  { name: "lightning", value: 160 },
] as const;
export type Power = (typeof POWERS)[number]["name"];

/** Reports and empowering wait until a roster holds this many characters. */
export const ROSTER_NEED = 3;
export const MAX_CHARACTERS = 24;
export const MAX_STUDENT_ID = 999_999_999_999n;
export const HEALTH = { min: 1, max: 100 } as const;
export const LEGS = { min: 0, max: 12 } as const;

/** The number that stands for a kind in storage and in codes. */
export function kindNumber(kind: Kind): number {
  return KINDS.indexOf(kind) + 1;
}

/** The sum of some powers, each counted once. */
export function powerOf(powers: readonly Power[]): number {
  return POWERS.reduce((sum, { name, value }) => (powers.includes(name) ? sum + value : sum), 0);
}

/** The powers that make up a sum, weakest first. */
export function powersOf(power: number): Power[] {
  const powers: Power[] = [];
  let left = power;
  for (const { name, value } of POWERS.toReversed()) {
    if (left < value) continue;
    powers.unshift(name);
    left -= value;
  }
  return powers;
}
