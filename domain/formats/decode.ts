import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { requireInputSize } from './limits.ts';

const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
/** Text has zero bytes only as halves of wide characters, so never far apart, and never in pairs before a control code. */
// oxlint-disable-next-line no-control-regex
const BINARY = /\0(?:\0[\0-\b]|[^\0]{200})/;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export const isZip = (bytes: Uint8Array): boolean => /^80,75,(?:3,4|5,6)$/.test(bytes.subarray(0, 4).join());

/** The text of a file that is not compressed: UTF-8, unless a byte-order mark says otherwise. */
export function textOf(bytes: Uint8Array): string {
  requireInputSize(bytes.length);
  const text = new TextDecoder(BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()]).decode(bytes);
  if (text.includes('\0') && BINARY.test(text)) {
    refuse(msg('This is binary data, such as an image, and not a pattern in a text format.'));
  }
  return text;
}
