import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';

/** Room for any coordinate, and little enough that a run of continuation bytes costs nothing. */
const MAX_NUMBER_BITS = 1100n;

export function refuseAltered(): never {
  refuse(msg('This link was altered on its way, so it cannot be opened. Ask for it again, or for the file.'));
}

/** Whole numbers take seven bits a byte, lowest first, with the top bit set on all but the last. */
export class ByteWriter {
  private buffer = new Uint8Array(256);
  private length = 0;

  get written(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  bytes(bytes: ArrayLike<number>): void {
    if (this.length + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(this.length * 2 + bytes.length);
      larger.set(this.written);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  whole(...values: (number | bigint)[]): void {
    const bytes: number[] = [];
    for (const value of values) {
      let rest = BigInt(value);
      for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
      bytes.push(Number(rest));
    }
    this.bytes(bytes);
  }

  /** 0, −1, 1, −2 and so on are written as 0, 1, 2, 3. */
  signed(...values: bigint[]): void {
    this.whole(...values.map((value) => (value < 0n ? ~(value << 1n) : value << 1n)));
  }

  text(text: string): void {
    const bytes = new TextEncoder().encode(text);
    this.whole(bytes.length);
    this.bytes(bytes);
  }
}

/** Reads what a `ByteWriter` wrote, and refuses to read past the end. */
export class ByteReader {
  private readonly buffer: Uint8Array;
  private at = 0;

  constructor(buffer: Uint8Array) {
    this.buffer = buffer;
  }

  /** This many bytes, or all that are left. */
  bytes(count = this.buffer.length - this.at): Uint8Array {
    if (this.at + count > this.buffer.length) refuseAltered();
    this.at += count;
    return this.buffer.subarray(this.at - count, this.at);
  }

  /** A reader of the next bytes alone. */
  part(count: number): ByteReader {
    return new ByteReader(this.bytes(count));
  }

  whole(): bigint {
    for (let value = 0n, shift = 0n; shift < MAX_NUMBER_BITS; shift += 7n) {
      const byte = this.buffer[this.at++] ?? refuseAltered();
      value |= BigInt(byte & 127) << shift;
      if (byte < 128) return value;
    }
    return refuseAltered();
  }

  number(): number {
    return Number(this.whole());
  }

  signed(): bigint {
    const value = this.whole();
    return value & 1n ? ~(value >> 1n) : value >> 1n;
  }

  text(): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes(this.number()));
  }

  end(): void {
    if (this.at !== this.buffer.length) refuseAltered();
  }
}
