import { Gunzip } from 'fflate';
import { msg } from '../text/message.ts';
import { Refusal, refuse } from '../text/problem.ts';
import { crc32 } from './crc32.ts';
import { isGzip } from './decode.ts';
import { requireInputSize } from './read-text.ts';

/** Deflate packs at most about 1,000 to 1, so no slice unpacks to much over 16 MiB. */
const SLICE = 1 << 14;
const TRAILER = 8;

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** Feeds a stream a slice at a time, so that its handler can stop at a limit. False if the data is damaged. */
export function pour(bytes: Uint8Array, stream: Pick<Gunzip, 'push'>): boolean {
  try {
    for (let at = 0; at < bytes.length; at += SLICE) {
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    }
    return true;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return false;
  }
}

function unpackLayer(bytes: Uint8Array): Uint8Array {
  requireInputSize(bytes.length);
  const chunks: Uint8Array[] = [];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let size = 0;
  const stream = new Gunzip((chunk) => {
    requireInputSize((size += chunk.length));
    // The last four bytes state the size, unless the file is cut short. Believe them if its start bears them out.
    const foreseen = chunk.length * Math.floor(bytes.length / SLICE);
    if (chunks.length === 0) requireInputSize(Math.min(foreseen, view.getUint32(bytes.length - 4, true)));
    chunks.push(chunk);
  });
  // Several files may be joined end to end, each with its own checksum and length.
  const ends: number[] = [];
  stream.onmember = (start) => ends.push(start);
  const poured = pour(bytes, stream);

  const unpacked = joined(chunks);

  let checked = 0;
  const isSound = (end: number) =>
    end > TRAILER &&
    crc32(unpacked.subarray(checked, (checked += view.getUint32(end - 4, true)))) ===
      view.getUint32(end - TRAILER, true);
  if (!poured || ![...ends, bytes.length].every(isSound) || checked !== size) {
    refuse(msg('The gzip file is damaged or cut short.'));
  }
  return unpacked;
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const unpacked = unpackLayer(bytes);
  // A server may compress a file that is already compressed.
  return isGzip(unpacked) ? unpackLayer(unpacked) : unpacked;
}
