import crc32 from 'crc-32';
import { Gunzip } from 'fflate';
import { msg } from '../text/message.ts';
import { Refusal, refuse } from '../text/problem.ts';
import { requireInputSize } from './limits.ts';

/** Deflate packs at most about 1,000 to 1, so no slice unpacks to much over 16 MiB. */
const SLICE = 1 << 14;
const TRAILER_BYTES = 8;
/** What editors, mail and tapes add to a file: zeros, tabs, line ends, Ctrl-Z and spaces. */
const PADDING = [0, 9, 10, 13, 26, 32];

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export function concatenate(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Feeds a stream a slice at a time, so that its handler can stop at a limit. False if the data is damaged. */
export function pushInSlices(bytes: Uint8Array, stream: Pick<Gunzip, 'push'>): boolean {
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

/** Whether a member ends with the checksum and length of its contents, and then only padding. fflate does not check. */
function hasTrailer(member: Uint8Array, contents: Uint8Array): boolean {
  const trailer = new Uint8Array(Uint32Array.of(crc32.buf(contents), contents.length).buffer);
  let end = member.length;
  while (PADDING.includes(member[end - 1]!)) end--;
  // The trailer's own last bytes may look like padding.
  for (let start = end - TRAILER_BYTES; start <= end; start++) {
    if (trailer.every((byte, i) => byte === member[start + i])) return true;
  }
  return false;
}

function unpack(bytes: Uint8Array): Uint8Array {
  requireInputSize(bytes.length);
  // Several members may be joined end to end, each with its own trailer.
  const members = [{ start: 0, chunks: [] as Uint8Array[] }];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    requireInputSize(size);
    members.at(-1)!.chunks.push(chunk);
  });
  stream.onmember = (start) => members.push({ start, chunks: [] });
  // The stream fails on padding as it does on damage, so the trailers decide.
  pushInSlices(bytes, stream);

  const parts = members.map(({ start, chunks }, i) => {
    const contents = concatenate(chunks);
    const member = bytes.subarray(start, members[i + 1]?.start);
    return hasTrailer(member, contents) ? contents : refuse(msg('The gzip file is damaged or cut short.'));
  });
  return concatenate(parts);
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const unpacked = unpack(bytes);
  // A server may compress a file that is already compressed.
  return isGzip(unpacked) ? unpack(unpacked) : unpacked;
}
