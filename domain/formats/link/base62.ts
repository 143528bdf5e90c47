import { refuseAltered } from './bytes.ts';

/**
 * Letters and digits only. Base 64 is under 1% shorter, but chat programs drop a final - from a link and turn
 * _ into italics. Each 32 bytes are one big-endian number of 43 digits; a shorter last block takes fewer.
 */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;

const digitsFor = (bytes: number) => Math.ceil((bytes * BLOCK_DIGITS) / BLOCK_BYTES);

/** Five digits and two bytes make a product that a float holds exactly, which is far quicker than a bigint. */
const GROUP_DIGITS = 5;
const GROUP = 62 ** GROUP_DIGITS;
const LIMB = 2 ** 16;
const LIMBS = BLOCK_BYTES / 2;

export function toBase62(bytes: Uint8Array): string {
  const text = new Uint8Array(digitsFor(bytes.length));
  const limbs = new Int32Array(LIMBS);
  for (let from = 0, start = 0; from < bytes.length; from += BLOCK_BYTES, start += BLOCK_DIGITS) {
    const last = Math.min(bytes.length, from + BLOCK_BYTES) - 1;
    limbs.fill(0);
    for (let i = 0; last - i >= from; i++) limbs[i >> 1]! |= bytes[last - i]! << ((i & 1) * 8);
    for (let at = Math.min(text.length, start + BLOCK_DIGITS), top = LIMBS - 1; at > start;) {
      while (top > 0 && limbs[top] === 0) top--;
      let rest = 0;
      for (let i = top; i >= 0; i--) {
        const value = rest * LIMB + limbs[i]!;
        const quotient = Math.floor(value / GROUP);
        limbs[i] = quotient;
        rest = value - quotient * GROUP;
      }
      for (let i = 0, group = rest | 0; i < GROUP_DIGITS && at > start; i++, group = (group / 62) | 0) {
        text[--at] = DIGITS.charCodeAt(group % 62);
      }
    }
  }
  return new TextDecoder().decode(text);
}

/** The text must hold only letters and digits. */
export function fromBase62(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((text.length * BLOCK_BYTES) / BLOCK_DIGITS));
  if (digitsFor(bytes.length) !== text.length) refuseAltered();
  const values = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
  const limbs = new Int32Array(LIMBS + 1);
  for (let from = 0, at = 0; from < bytes.length; from += BLOCK_BYTES) {
    limbs.fill(0);
    for (let end = Math.min(text.length, at + BLOCK_DIGITS), used = 0; at < end;) {
      let carry = 0;
      let scale = 1;
      for (; scale < GROUP && at < end; scale *= 62) carry = carry * 62 + values[text.charCodeAt(at++)]!;
      for (let i = 0; i < used || carry > 0; i++) {
        const value = limbs[i]! * scale + carry;
        carry = Math.floor(value / LIMB);
        limbs[i] = value - carry * LIMB;
        if (i === used) used++;
      }
    }
    const last = Math.min(bytes.length, from + BLOCK_BYTES) - 1;
    for (let i = 0; i <= BLOCK_BYTES; i++) {
      const byte = (limbs[i >> 1]! >> ((i & 1) * 8)) & 0xff;
      if (last - i >= from) bytes[last - i] = byte;
      else if (byte) refuseAltered();
    }
  }
  return bytes;
}
