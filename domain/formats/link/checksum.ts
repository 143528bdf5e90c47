// Bytes as `v3.LENGTH.DIGITS`, so that a link that was cut off or altered on its way can be told.
import crc32 from 'crc-32';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { concatenate } from '../gzip.ts';
import { fromBase62, toBase62 } from './base62.ts';
import { refuseAltered } from './bytes.ts';
import { refuseNewer } from './sections.ts';
import { unescaped } from './typed.ts';

export const VERSIONED = /^v(\d{1,9})(?:\.|$)/i;

const CHECKSUM_BYTES = 4;

const checksumOf = (bytes: Uint8Array) => new Uint8Array(Uint32Array.of(crc32.buf(bytes)).buffer);

export function withChecksum(version: number, payload: Uint8Array): string {
  const digits = toBase62(concatenate([payload, checksumOf(payload)]));
  return `v${version}.${digits.length}.${digits}`;
}

function checkedPayload(link: string): Uint8Array {
  // Mail wraps long links, and a sentence's punctuation can stick to the end of one.
  const [, length, digits = ''] =
    /^v\d+(?:\.(\d*)(?:\.([A-Za-z\d]*))?)?[.,;:!?)\]>"'…]{0,9}$/.exec(
      unescaped(link).replace(/[\s\u200b\u00ad]/g, ''),
    ) ?? refuseAltered();
  if (!digits || digits.length < Number(length)) {
    refuse(msg('This link is cut off: its end is missing. Copy all of it, or ask for the file.'));
  }
  if (String(digits.length) !== length) refuseAltered();
  const bytes = fromBase62(digits);
  const payload = bytes.subarray(0, -CHECKSUM_BYTES);
  return checksumOf(payload).every((byte, i) => byte === bytes[payload.length + i])
    ? payload
    : refuseAltered();
}

/** Undoes `withChecksum`, for versions up to the newest. Throws its refusal. */
export function checked(link: string, newest: number): { version: number; payload: Uint8Array } {
  const version = VERSIONED.exec(link)?.[1] ?? refuseAltered();
  if (Number(version) > newest) refuseNewer();
  const payload = checkedPayload(link);
  return version.startsWith('0') ? refuseAltered() : { version: Number(version), payload };
}
