import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const INLINE = '?url&inline';

/** From `(` to `|`, with `~` for the backslash. A byte of 85 or more takes a prefix: a space, `!` or `#`. */
const encode = (byte: number) =>
  (['', ' ', '!', '#'][Math.floor(byte / 85)] + String.fromCharCode(40 + (byte % 85))).replace('\\', '~');

/**
 * Base 64 cuts across bytes, which hides repeats from gzip and costs a third more on the wire. This ships the
 * kernel with a code for each byte, the shortest for the commonest, and makes the same data URL from it when it
 * is loaded. The first 256 codes are the bytes in that order, and the rest are places in that list.
 */
export const compactKernel = (): Plugin => ({
  name: 'petri:compact-kernel',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(`.wasm${INLINE}`)) return null;
    const bytes = [...readFileSync(id.slice(0, -INLINE.length))];
    const counts = Array.from({ length: 256 }, (_, byte) => bytes.filter((other) => other === byte).length);
    const ranked = [...counts.keys()].sort((a, b) => counts[b]! - counts[a]!);
    const text = [...ranked, ...bytes.map((byte) => ranked.indexOf(byte))].map(encode).join('');
    const code = `const numbers = "${text}".match(/[ !#]?./g).map((code) =>
      ' !#'.indexOf(code[0]) * 85 + 45 + (code.at(-1) === '~' ? 92 : code.at(-1).charCodeAt()));
    export default 'data:application/wasm;base64,' +
      btoa(numbers.slice(256).map((rank) => String.fromCharCode(numbers[rank])).join(''));`;
    return { code, moduleType: 'js', moduleSideEffects: false };
  },
});
