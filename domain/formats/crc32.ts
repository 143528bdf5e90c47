let table: Int32Array | undefined;

function tableEntry(byte: number): number {
  let bits = byte;
  for (let i = 0; i < 8; i++) bits = (bits >>> 1) ^ (bits & 1 ? 0xedb88320 : 0);
  return bits;
}

/** The checksum of gzip and PNG. fflate has one too, but neither exports nor verifies it. */
export function crc32(bytes: Uint8Array): number {
  const entries = (table ??= Int32Array.from({ length: 256 }, (_, byte) => tableEntry(byte)));
  let bits = -1;
  for (let i = 0; i < bytes.length; i++) bits = entries[(bits ^ bytes[i]!) & 0xff]! ^ (bits >>> 8);
  return ~bits >>> 0;
}
