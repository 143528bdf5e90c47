import { ZipPassThrough } from 'fflate';

/** The checksum of gzip, zip and PNG. fflate offers it only as that of a zip entry. */
export function crc32(bytes: Uint8Array): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc >>> 0;
}
