import type { Random } from './state';

/** A repeatable source (a Weyl sequence through MurmurHash3's finaliser). Dates and codes get their cards from it, so it may never change. */
export function seededRandom(seed: number): Random {
  let weyl = seed;
  return (bound) => {
    weyl = (weyl + 0x9e3779b9) | 0;
    let mixed = Math.imul(weyl ^ (weyl >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}
