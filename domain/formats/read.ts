import { msg } from '../text/message.ts';
import { attempt, refuse, unwrap, type Result } from '../text/problem.ts';
import { gunzip, isGzip } from './gzip.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { readPatternText, requireInputSize } from './read-text.ts';

/** UTF-16 shows by its mark or, in text that is mostly ASCII, by a zero in every other byte. */
function encodingOf(start: Uint8Array): string {
  const zeros = [0, 0];
  start.forEach((byte, i) => (zeros[i % 2]! += Number(byte === 0)));
  const [even = 0, odd = 0] = zeros;
  const dominates = (these: number, those: number) => these > those * 4 && these * 16 > start.length;
  if ((start[0] === 0xff && start[1] === 0xfe) || dominates(odd, even)) return 'utf-16le';
  return (start[0] === 0xfe && start[1] === 0xff) || dominates(even, odd) ? 'utf-16be' : 'utf-8';
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes.subarray(0, 1024)), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, '');
  }
}

function textOf(bytes: Uint8Array): string {
  requireInputSize(bytes.length);
  // A server may compress a file that is already compressed.
  let unpacked = bytes;
  for (let layer = 0; layer < 2 && isGzip(unpacked); layer++) unpacked = gunzip(unpacked);
  const text = decoded(unpacked);
  if (text.startsWith('PK\x03\x04')) {
    refuse(msg('This is a zip archive or a workbook. Unpack the pattern, or save the sheet as CSV text.'));
  }
  if (text.includes('\0'))
    refuse(msg('This is binary data, such as an image, and not a pattern in a text format.'));
  return text;
}

/**
 * Reads a pattern in any format, from text or from a file's bytes, which may be gzipped.
 * @example readPattern('x = 3, y = 3\nbo$2bo$3o!'), readPattern(bytes, { rule: LIFE })
 */
export const readPattern = (input: string | Uint8Array, options: ReadOptions = {}): Result<Pattern> =>
  attempt(() => unwrap(readPatternText(typeof input === 'string' ? input : textOf(input), options)));
