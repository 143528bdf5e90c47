import { deflateSync } from 'node:zlib';
import { crc32 } from '../../../domain/formats/index.ts';
import type { Viewport } from '../../../domain/view/index.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a channel, RGBA, and the standard's only compression and filtering, with no interlace. */
const PIXEL_FORMAT = Buffer.of(8, 6, 0, 0, 0);
const UNFILTERED = Buffer.of(0);

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

export function encodePng({ width, height }: Viewport, pixels: Uint8ClampedArray): Uint8Array {
  const rows = Array.from({ length: height }, (_, row) => [
    UNFILTERED,
    new Uint8Array(pixels.buffer, row * width * 4, width * 4),
  ]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', bigEndian(width), bigEndian(height), PIXEL_FORMAT),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND'),
  ]);
}
