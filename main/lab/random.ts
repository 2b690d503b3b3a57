const WORDS = 1024;

const rotated = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** MurmurHash3's finaliser. No two words give the same result. */
function mixed(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Blackman and Vigna's xoshiro128++, handed out sixteen bits at a time. */
export class Random {
  private readonly state = new Int32Array(4);
  private readonly words = new Int32Array(WORDS);
  private readonly halves = new Uint16Array(this.words.buffer);
  private used = 0;

  /** Each pair of a safe integer and a stream's number starts at a place of its own among 2^128. */
  start(seed: number, stream: number): void {
    const { state } = this;
    state.set([seed, Math.floor(seed / 2 ** 32), stream, 0x9e3779b9]);
    // Each step can be undone, so different seeds stay different.
    for (let step = 0; step < 16; step++)
      state[step % 4] = mixed((state[step % 4] as number) + (state[(step + 3) % 4] as number) + step);
    this.used = 2 * WORDS;
  }

  /** A whole number under `bound`, each exactly as likely: Lemire's method, which throws back the uneven few. */
  below(bound: number): number {
    for (;;) {
      if (this.used === 2 * WORDS) this.refill();
      const product = Math.imul(this.halves[this.used++] as number, bound);
      const rest = product & 0xffff;
      if (rest >= bound || rest >= 0x10000 % bound) return product >>> 16;
    }
  }

  private refill(): void {
    const { state, words } = this;
    let a = state[0] as number;
    let b = state[1] as number;
    let c = state[2] as number;
    let d = state[3] as number;
    for (let index = 0; index < WORDS; index++) {
      words[index] = rotated((a + d) | 0, 7) + a;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotated(d, 11);
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
    this.used = 0;
  }
}
