/** A quick, seedable stream for opponents, shuffles and simulations. Live dice come from `Chance` instead. */
export interface Random {
  /** Uniform over the 32-bit unsigned integers. */
  uint32(): number;
  /** Exactly uniform from 0 up to but not including `bound`, which is 1 to 2^32. */
  below(bound: number): number;
  /** Uniform from 0 up to but not including 1. */
  fraction(): number;
}

const RANGE = 2 ** 32;

/** Chris Doty-Humphrey's sfc32: 128 bits of state, and only 32-bit arithmetic, so every runtime agrees. */
class SmallFastCounter implements Random {
  private readonly state: Int32Array;

  constructor(words: readonly number[]) {
    this.state = Int32Array.from(words);
    for (let round = 0; round < 15; round++) this.uint32();
  }

  uint32(): number {
    const state = this.state;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const output = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    state[3] = counter + 1;
    return output >>> 0;
  }

  below(bound: number): number {
    const bucket = Math.floor(RANGE / bound);
    for (;;) {
      const value = Math.floor(this.uint32() / bucket);
      if (value < bound) return value;
    }
  }

  fraction(): number {
    return this.uint32() / RANGE;
  }
}

/** Seeds from the first 16 bytes. */
export function randomFromBytes(bytes: Uint8Array): Random {
  const view = new DataView(bytes.buffer, bytes.byteOffset, 16);
  return new SmallFastCounter([0, 4, 8, 12].map((offset) => view.getInt32(offset)));
}

/** Seeds from a safe integer. Each `stream` of one seed is a different sequence. */
export function randomFromNumber(seed: number, stream: number = 0): Random {
  return new SmallFastCounter([stream, seed % RANGE, Math.floor(seed / RANGE), 1]);
}

export function pick<Item>(items: ArrayLike<Item>, random: Random): Item {
  if (items.length === 0) throw new RangeError("There is nothing to pick from.");
  return items[random.below(items.length)] as Item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order: Item[] = [];
  for (const item of items) order.splice(random.below(order.length + 1), 0, item);
  return order;
}
