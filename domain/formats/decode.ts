import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { requireInputSize } from './read-text.ts';

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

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
  const encoding = encodingOf(bytes.subarray(0, 1024));
  // The strict decoder is several times slower, so it is asked only when the lenient one may have replaced something.
  const text = new TextDecoder(encoding).decode(bytes);
  try {
    return text.includes('\ufffd') ? new TextDecoder(encoding, { fatal: true }).decode(bytes) : text;
  } catch {
    return new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, '');
  }
}

/** The text of a file that is not compressed. */
export function textOf(bytes: Uint8Array): string {
  requireInputSize(bytes.length);
  const text = decoded(bytes);
  if (text.startsWith('PK\x03\x04')) {
    refuse(msg('This is a zip archive or a workbook. Unpack the pattern, or save the sheet as CSV text.'));
  }
  if (text.includes('\0'))
    refuse(msg('This is binary data, such as an image, and not a pattern in a text format.'));
  return text;
}
