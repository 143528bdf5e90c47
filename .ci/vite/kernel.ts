import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const INLINE = '?url&inline';

/** From `(` to `|`, with `~` for the backslash. A byte of 85 or more takes a prefix: a space, `!` or `#`. */
const encode = (byte: number) =>
  (['', ' ', '!', '#'][Math.floor(byte / 85)] + String.fromCharCode(40 + (byte % 85))).replace('\\', '~');

/**
 * Base 64 cuts across bytes, which hides repeats from gzip and costs a third more on the wire. This ships the
 * kernel with a code for each byte, and makes the same data URL from it when it is loaded.
 */
export const compactKernel = (): Plugin => ({
  name: 'petri:compact-kernel',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(`.wasm${INLINE}`)) return null;
    const text = Array.from(readFileSync(id.slice(0, -INLINE.length)), encode).join('');
    const code = `export default 'data:application/wasm;base64,' + btoa("${text}".replace(/[ !#]?./g, (code) =>
      String.fromCharCode(' !#'.indexOf(code[0]) * 85 + 45 + (code.at(-1) === '~' ? 92 : code.at(-1).charCodeAt()))));`;
    return { code, moduleType: 'js', moduleSideEffects: false };
  },
});
