/** How many of a 32-bit word's bits are set. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest bit that is set, or −1 if none is. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** The place of the set bit that has `skipped` set bits below it. */
export function nthBit(word: number, skipped: number): number {
  let rest = word;
  for (let left = skipped; left > 0; left--) rest &= rest - 1;
  return lowestBit(rest);
}
