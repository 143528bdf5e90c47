import { deflateSync, Inflate } from 'fflate';
import { concatenate, pushInSlices } from '../gzip.ts';
import { requireSize } from '../limits.ts';
import { ByteReader, ByteWriter, refuseAltered } from './bytes.ts';

/** Added to the kind. */
const DEFLATED = 4;
/** The largest board with the most states. */
const MAX_UNPACKED_MIB = 256;
const SMALL_BYTES = 1 << 16;

export function withKind(kind: number, write: (writer: ByteWriter) => void): Uint8Array {
  const writer = new ByteWriter();
  writer.whole(kind);
  write(writer);
  return writer.written;
}

export const shortest = (candidates: Uint8Array[]) =>
  candidates.reduce((a, b) => (b.length < a.length ? b : a));

/** Deflating megabytes of noise would take most of the time and save nothing, so samples go first. */
function isNoise(data: Uint8Array): boolean {
  if (data.length <= SMALL_BYTES) return false;
  const starts = Array.from({ length: 16 }, (_, i) => Math.floor((data.length * i) / 16));
  const sample = concatenate(starts.map((start) => data.subarray(start, start + SMALL_BYTES / 16)));
  return deflateSync(sample, { level: 1 }).length > SMALL_BYTES * 0.9;
}

/** A kind, then the data, which is deflated if that is shorter. */
export function compressed(kind: number, data: Uint8Array): Uint8Array {
  const plain = withKind(kind, (writer) => writer.bytes(data));
  if (isNoise(data)) return plain;
  const deflated = withKind(kind + DEFLATED, (writer) => {
    writer.whole(data.length);
    writer.bytes(deflateSync(data, { level: data.length > SMALL_BYTES ? 1 : 9 }));
  });
  return shortest([plain, deflated]);
}

function inflated(reader: ByteReader): ByteReader {
  const size = reader.number();
  requireSize(size, MAX_UNPACKED_MIB);
  const chunks: Uint8Array[] = [];
  let room = size;
  const stream = new Inflate((chunk) => {
    room -= chunk.length;
    if (room < 0) refuseAltered();
    chunks.push(chunk);
  });
  const intact = pushInSlices(reader.bytes(), stream);
  if (!intact || room > 0) refuseAltered();
  return new ByteReader(concatenate(chunks));
}

/** Undoes `compressed`, and takes all that is left in the reader. */
export function decompressed(reader: ByteReader): [kind: number, data: ByteReader] {
  const tag = reader.number();
  return tag >= DEFLATED ? [tag - DEFLATED, inflated(reader)] : [tag, reader];
}
