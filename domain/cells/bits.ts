export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);
export const highestBit = (word: number): number => 31 - Math.clz32(word);

/** A word whose lowest `count` bits are set; counts outside 0 to 32 are clamped. */
export const lowBits = (count: number): number => (count >= 32 ? -1 : count <= 0 ? 0 : ~(-1 << count));
