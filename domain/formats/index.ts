export { b0Notice, RLE_IN_GOLLY } from './golly.ts';
export {
  contentsOf,
  contentsOfText,
  textOf,
  textOfFile,
  type Contents,
  type NamedBytes,
  type PatternText,
} from './unpack.ts';
export { belongsInCollection, contentsOfCollection } from './collection.ts';
export { readContents, readPattern, readPatternText } from './read.ts';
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
export { fromReleasedRle } from './released.ts';
export { splitPatterns, type Section } from './split.ts';
export { WRITABLE_FORMATS, writePattern } from './write.ts';
export type { WritableFormat } from './files/list.ts';
export { writeRle } from './files/rle.ts';
