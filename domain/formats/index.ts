export { isGzip, textOf } from './decode.ts';
export { decodeLink, encodeLink } from './link.ts';
export type { Link, SharedBoard } from './link/board.ts';
export { findLink } from './link/find.ts';
export { MAX_INPUT_BYTES, MAX_INPUT_MIB, type About, type Pattern, type ReadOptions } from './pattern.ts';
export { readPatternText, requireInputSize } from './read-text.ts';
export { readPattern } from './read.ts';
export { WRITABLE_FORMATS, writePattern, type WritableFormat } from './write.ts';
export { writeRle } from './writers/rle.ts';
