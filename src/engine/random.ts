/**
 * All chance comes from here. A save holds only a seed and moves, so the hash, the generator and
 * the shuffle are part of the save format. They are written out here because no library promises its exact output.
 */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

/** A seed, boiled down to 128 bits. */
type Words = readonly [number, number, number, number];

/** What a game's luck follows from. A server gives a generator of its own: for each place, signed 32-bit words. */
export type Key = Words | ((place: number[]) => () => number);

function rotate(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by));
}

/** Stirs words into a key with ChaCha's quarter round, until every bit depends on every other. */
function absorb(key: Words, words: readonly number[]): Words {
  let [a, b, c, d] = key;
  for (const word of words) {
    a ^= word;
    for (let pass = 0; pass < 4; pass++) {
      a = (a + b + 0x9e3779b9) | 0;
      d = rotate(d ^ a, 16);
      c = (c + d) | 0;
      b = rotate(b ^ c, 12);
      a = (a + b) | 0;
      d = rotate(d ^ a, 8);
      c = (c + d) | 0;
      b = rotate(b ^ c, 7);
    }
  }
  return [a, b, c, d];
}

export function keyOf(seed: string): Words {
  return absorb(
    [0, 0, 0, seed.length],
    seed.split('').map((letter) => letter.charCodeAt(0)),
  );
}

function hex(words: Iterable<number>): string {
  return [...words].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

export function freshSeed(): string {
  return hex(crypto.getRandomValues(new Uint32Array(4)));
}

/** A new seed that follows from `seed` and gives nothing away about it. */
export function deriveSeed(seed: string, purpose: string | number): string {
  const key = keyOf(`${purpose}/${seed}`);
  return hex(absorb(key, [0]).map((word, index) => word ^ key[index]));
}

/** Separate streams, so that nothing one of them draws can shift another. */
export const STREAM = { dice: 1, deal: 2, bot: 3 } as const;

const WORD = 2 ** 32;

/** Blackman and Vigna's xoroshiro128+, on halves of its two 64-bit words. It gives the low half of each sum. */
function xoroshiro([aHigh, aLow, bHigh, bLow]: Words): () => number {
  return () => {
    const result = (aLow + bLow) | 0;
    const high = aHigh ^ bHigh;
    const low = aLow ^ bLow;
    // a becomes (a rotated by 24) ^ mix ^ (mix << 16), and b the mix rotated by 37.
    const rotatedHigh = (aHigh << 24) | (aLow >>> 8);
    const rotatedLow = (aLow << 24) | (aHigh >>> 8);
    aHigh = rotatedHigh ^ high ^ ((high << 16) | (low >>> 16));
    aLow = rotatedLow ^ low ^ (low << 16);
    bHigh = (low << 5) | (high >>> 27);
    bLow = (high << 5) | (low >>> 27);
    return result;
  };
}

/** The generator for one place in a game, such as (dice, round, turn, roll, die). */
export function randomAt(key: Key, ...place: number[]): Random {
  const next = typeof key === 'function' ? key(place) : xoroshiro(absorb(key, place));
  return {
    below(bound) {
      // Draws past the last whole multiple of `bound` would favour low numbers.
      const fair = Math.floor(WORD / bound) * bound;
      let draw = next() + WORD / 2;
      while (draw >= fair) draw = next() + WORD / 2;
      return draw % bound;
    },
    fraction: () => (next() >>> 0) / WORD,
  };
}

/** Fisher–Yates. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)];
}
