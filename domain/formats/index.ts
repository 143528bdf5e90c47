export { b0Notice } from './b0-notice.ts';
export { contentsOfText, readContents, type Contents, type PatternText } from './contents.ts';
export { textOf } from './decode.ts';
export { RLE_IN_GOLLY } from './golly.ts';
export { MAX_INPUT_BYTES, MAX_INPUT_MIB, requireInputSize } from './limits.ts';
export {
  decodeContents,
  decodeLink,
  encodeContents,
  encodeLink,
  linkIn,
  type Link,
  type SharedBoard,
} from './link.ts';
export { findLink } from './link/find.ts';
export type { About, Pattern, ReadOptions } from './pattern.ts';
export { readPatternText } from './read-text.ts';
export { readPattern } from './read.ts';
export { fromReleasedRle } from './released.ts';
export { splitPatterns, type Section } from './split.ts';
export { contentsOf, textOfFile } from './unpack.ts';
export { WRITABLE_FORMATS, writePattern, type WritableFormat } from './write.ts';
export { writeRle } from './writers/rle.ts';
