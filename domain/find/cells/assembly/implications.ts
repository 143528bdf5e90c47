// What a partly known block implies. A block has ten slots: the nine bits of the rule's table, and the next state of
// its centre. Its code has a digit in base 3 for each: 0 for unknown, 1 for dead and 2 for alive.
const CODES = 59049;

/** The host writes the rule's 512 entries here. */
export const RULE = memory.data(512);

/** A byte for each code: 0, `CONFLICT`, or `IMPLIES` with a slot times 8, plus 2 if that slot must be alive. */
export const IMPLICATIONS: usize = 2048;
export const CONFLICT: u32 = 1;
/** It is the size of an address, so that a queue can grow by it without a branch. */
export const IMPLIES: u32 = 4;

/** The first address after the table. */
export const FREE: usize = 61440;
/** For each code, ten bits each: the slots that can be dead, those that can be alive, and those that are unknown. */
const POSSIBLE = FREE;

function possibleIn(code: u32): u32 {
  let alive: u32 = 0;
  for (let slot: u32 = 0, rest = code, unit: u32 = 1; slot < 10; slot++, rest /= 3, unit *= 3) {
    if (rest % 3 == 0) {
      const ifDead = load<u32>((code + unit) << 2, POSSIBLE);
      const ifAlive = load<u32>((code + 2 * unit) << 2, POSSIBLE);
      return ifDead | ifAlive | (1 << (20 + slot));
    }
    alive |= (rest % 3 - 1) << slot;
  }
  return u32(load<u8>(RULE + (alive & 511))) == alive >> 9 ? (alive << 10) | (alive ^ 1023) : 0;
}

/** It uses the memory from `FREE` to 300,000 meanwhile. */
export function tabulate(): void {
  for (let code = CODES - 1; code >= 0; code--) {
    const possible = possibleIn(code);
    store<u32>(code << 2, possible, POSSIBLE);
    const forced = (possible ^ (possible >> 10)) & (possible >> 20);
    const slot = ctz(forced);
    const implied = forced ? (slot << 3) | IMPLIES | (((possible >> (10 + slot)) & 1) << 1) : 0;
    store<u8>(code, possible & 0xfffff ? implied : CONFLICT, IMPLICATIONS);
  }
}
